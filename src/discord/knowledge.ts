import { type Client, type GuildMember, PermissionFlagsBits, type PermissionsBitField } from 'discord.js';
import { baseOf, type Whereabouts } from './bases.ts';
import type { Person, Place, Shown } from './protocol.ts';
import type { Taught } from './tasks/teaching.ts';
import { type Threads, wholeBase } from './threads.ts';
import { Visibility } from './visibility.ts';
import { Writes } from './writes.ts';

/** A member's rights in one channel. */
export interface Rights {
  readonly permissions: Readonly<PermissionsBitField> | null;
  readonly roleIds: readonly string[];
}

export function rightsOf(member: GuildMember | null, channelId: string): Rights {
  const channel = member?.client.channels.cache.get(channelId);
  return {
    permissions: member && channel && !channel.isDMBased() ? channel.permissionsFor(member) : null,
    roleIds: [...(member?.roles.cache.keys() ?? [])],
  };
}

/** Decides what may be read and changed from each channel. */
export class Knowledge {
  readonly visibility: Visibility;
  readonly writes: Writes;

  constructor(
    readonly client: Client,
    readonly threads: Threads,
  ) {
    this.visibility = new Visibility(client);
    this.writes = new Writes(threads);
  }

  /** Worked out anew for every request. A channel that was deleted while the bot was away is erased on the way. */
  async placeOf(where: Whereabouts, author: Person): Promise<Place> {
    const place = { base: baseOf(this.client, where), scope: where.channelId, sees: [], author };
    const guild = this.client.guilds.cache.get(where.guildId ?? '');
    if (!guild?.available) return place;
    const scopes = await this.threads.answering.run('scopes', place);
    const standings = await Promise.all(scopes.map((scope) => this.visibility.standingOf(guild, scope)));
    for (const scope of scopes.filter((_, index) => standings[index] === 'deleted'))
      await this.writes.purge(place.base, { scope });
    return { ...place, sees: scopes.filter((_, index) => standings[index] === 'public') };
  }

  async mayTeach(where: Whereabouts, { permissions, roleIds }: Rights): Promise<boolean> {
    if (!where.guildId || permissions?.has(PermissionFlagsBits.ManageMessages)) return true;
    const role = await this.threads.answering.run('teacherRole', wholeBase(baseOf(this.client, where)));
    // The role @everyone has the server's id.
    return role !== undefined && [where.guildId, ...roleIds].includes(role);
  }

  /** A private channel teaches with the others out of sight, or its corrections would change what everyone is told. */
  teach(place: Place, taught: Taught): Promise<Shown> {
    const open = this.visibility.isPublicNow(place.scope);
    return this.writes.teach(open ? place : { ...place, sees: [] }, taught);
  }
}
