/** Who may use the server. Any site that the user visits can send requests to a loopback port. */
import type { MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import { timingSafeEqual } from 'hono/utils/buffer';

const OWN_NAME = /^(?:localhost|127\.0\.0\.1|::1|\[::1\])$/i;

/** Whether an address or host name is one by which a machine calls itself. */
export function isOwnName(name: string): boolean {
  return OWN_NAME.test(name);
}

export const strictHeaders: MiddlewareHandler = secureHeaders({
  strictTransportSecurity: false,
  xFrameOptions: 'DENY',
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'"],
    fontSrc: ["'self'"],
    imgSrc: ["'self'"],
    connectSrc: ["'self'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
  },
});

/** A site that points its own name at 127.0.0.1 passes for the same origin, but still sends that name as Host. */
export const refuseForeignHost: MiddlewareHandler = ({ req }, next) => {
  if (isOwnName(req.header('host')?.replace(/:\d+$/, '') ?? '')) return next();
  throw new HTTPException(403, { message: 'Este servidor só atende por localhost ou 127.0.0.1.' });
};

export const refuseForeignOrigin: MiddlewareHandler = ({ req }, next) => {
  const origin = req.header('origin');
  if (origin === undefined || origin.replace(/^https?:\/\//, '') === req.header('host')) return next();
  throw new HTTPException(403, { message: 'Este servidor não aceita pedidos de outros sites.' });
};

export function requireToken(token: string): MiddlewareHandler {
  return async (context, next) => {
    if (await timingSafeEqual(context.req.header('authorization') ?? '', `Bearer ${token}`)) return next();
    context.header('WWW-Authenticate', 'Bearer');
    throw new HTTPException(401, { message: 'A chave de acesso (WEB_TOKEN) falta ou está errada.' });
  };
}
