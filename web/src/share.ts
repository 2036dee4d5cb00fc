import { button, el, fill, icon, reveal } from './dom';
import type { Text } from './protocol';
import { joined, words } from './words';

/** A button, and the place where it shows the link: the clipboard is not always allowed. */
export class LinkSharer {
  readonly button = button({ class: 'quiet' }, () => void this.copy(), icon('link'), words.copyLink);
  readonly place = el('div', { class: 'share', role: 'status' });

  /** `promise` says what whoever opens the link will get. */
  constructor(
    private readonly address: () => string,
    private readonly promise: Text,
  ) {}

  /** For when the link that it shows is out of date. */
  clear(): void {
    fill(this.place);
  }

  private async copy(): Promise<void> {
    const link = new URL(this.address(), location.href);
    const field = el('input', { readonly: '', value: link.href, 'aria-label': words.link });
    const note = el('p', {}, joined([words.copyByHand, this.promise]));
    fill(this.place, field, note, !link.protocol.startsWith('http') && el('p', {}, words.localLink));
    field.select();
    reveal(this.place);
    try {
      await navigator.clipboard.writeText(link.href);
      fill(note, joined([words.copied, this.promise]));
    } catch {
      // The note already asks for it to be copied by hand.
    }
  }
}
