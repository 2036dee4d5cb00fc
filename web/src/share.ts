import { button, el, fill, icon, reveal } from './dom';
import type { Text } from './protocol';
import { joined, words } from './words';

/** The Copy link button. It also shows the link in `place`, since the browser may refuse the clipboard. */
export class LinkSharer {
  readonly button = button({ class: 'quiet' }, () => void this.copy(), icon('link'), words.copyLink);
  readonly place = el('div', { class: 'share', role: 'status' });

  /** `explanation` tells the user what the link opens. */
  constructor(
    private readonly address: () => string,
    private readonly explanation: Text,
  ) {}

  /** For when the link that it shows is out of date. */
  clear(): void {
    fill(this.place);
  }

  private async copy(): Promise<void> {
    const link = new URL(this.address(), location.href);
    const field = el('input', { readonly: '', value: link.href, 'aria-label': words.link });
    const note = el('p', {}, joined([words.copyByHand, this.explanation]));
    fill(this.place, field, note, !link.protocol.startsWith('http') && el('p', {}, words.localLink));
    field.select();
    reveal(this.place);
    try {
      await navigator.clipboard.writeText(link.href);
      fill(note, joined([words.copied, this.explanation]));
    } catch {
      // The note already asks for it to be copied by hand.
    }
  }
}
