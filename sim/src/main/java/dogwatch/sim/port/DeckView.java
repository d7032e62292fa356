package dogwatch.sim.port;

import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.model.PersonId;
import java.util.List;

/**
 * The deck as one console sees it.
 *
 * @param console whose people are this console's; see {@link PersonId#console()}
 * @param ledger the latest lines, newest first
 * @param lines the number of the newest, which only grows
 */
public record DeckView(DeckState life, String console, List<LedgerEntry> ledger, long lines) {
    public PersonId who(boolean second) {
        return new PersonId(console, second);
    }
}
