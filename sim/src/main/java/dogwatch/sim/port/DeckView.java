package dogwatch.sim.port;

import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.model.PersonId;
import java.util.List;

/**
 * The deck as one console sees it.
 *
 * @param console this console's id; see {@link PersonId#console()}
 * @param ledger the latest ledger entries, newest first
 * @param lines the number of the newest entry, which only grows
 */
public record DeckView(DeckState life, String console, List<LedgerEntry> ledger, long lines) {
    public PersonId who(boolean second) {
        return new PersonId(console, second);
    }
}
