export interface Cell {
  /** A field's name or a column's heading. */
  readonly name: string;
  readonly text: string;
  /** The text, cut into its members when it is a list. */
  readonly values: readonly string[];
}

/** A piece of a document, with its markup removed. */
export type Passage = {
  /** The headings above it, outermost first. */
  readonly headings: readonly string[];
  /** Whether any of it was marked as a spoiler. */
  readonly spoiler: boolean;
} & (
  | { readonly kind: 'heading' | 'prose'; readonly text: string }
  /** `lead` is the line that introduces the list, without its colon. */
  | { readonly kind: 'item'; readonly text: string; readonly lead: string | undefined }
  | { readonly kind: 'field'; readonly text: string; readonly cell: Cell; readonly lead: string | undefined }
  | { readonly kind: 'row'; readonly text: string; readonly cells: readonly Cell[] }
);
