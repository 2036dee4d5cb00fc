import { button, el, fill, icon, reveal } from './dom';
import type { Text } from './protocol';
import { joined, words } from './words';

/** The Copy link button. It also shows the link in `place`, since the browser may refuse the clipboard. */
export class LinkSharer {
  readonly button = button({ class: 'quiet' }, () => void this.copy(), icon('link'), words.copyLink);
  readonly place = el('div', { class: 'share', role: 'status' });

  /** `link` gives the address, and a sentence on what it opens. */
  constructor(private readonly link: () => [address: string, explanation: Text]) {}

  /** For when the link that it shows is out of date. */
  clear(): void {
    fill(this.place);
  }

  private async copy(): Promise<void> {
    const [address, explanation] = this.link();
    const link = new URL(address, location.href);
    const field = el('input', { readonly: '', value: link.href, 'aria-label': words.link });
    const note = el('p', {}, joined([words.copyByHand, explanation]));
    fill(this.place, field, note, !link.protocol.startsWith('http') && el('p', {}, words.localLink));
    field.select();
    reveal(this.place);
    try {
      await navigator.clipboard.writeText(link.href);
      fill(note, joined([words.copied, explanation]));
    } catch {
      // The note already asks for it to be copied by hand.
    }
  }
}
