package dogwatch.sim.port;

import dogwatch.sim.deck.life.DeckLife;
import dogwatch.sim.deck.life.Entry;
import dogwatch.sim.deck.life.Who;
import java.util.List;

/**
 * The deck as one console sees it.
 *
 * @param console whose people are this console's; see {@link Who#console()}
 * @param ledger the latest lines, newest first
 * @param lines the number of the newest, which only grows
 */
public record DeckView(DeckLife life, String console, List<Entry> ledger, long lines) {
    public Who who(boolean second) {
        return new Who(console, second);
    }
}
