package dogwatch.sim.games.liarsdice;

import dogwatch.sim.deck.Patron;
import org.jspecify.annotations.Nullable;

/**
 * What everyone knows of one player.
 *
 * @param regular null for a patron
 * @param paid what they have in this round's pot
 * @param net what they have won over the evening, with all that they have paid taken off
 * @param caught how many of their bluffs have been shown up
 */
public record Chair(
        @Nullable Regular regular, Temper temper, Patron patron, Standing standing, int paid, int net, int caught) {
    /** A player's part in the round. */
    public enum Standing {
        IN,
        /** Out of the round, but their dice count until the next reveal. */
        FOLDED,
        OUT
    }

    public boolean in() {
        return standing == Standing.IN;
    }

    public boolean hasDice() {
        return standing != Standing.OUT;
    }

    /** Only a patron's has a bottom. */
    public int purse() {
        return patron.purse() + net;
    }

    Chair with(Standing next) {
        return new Chair(regular, temper, patron, next, paid, net, caught);
    }

    Chair paidUpTo(int bet) {
        return new Chair(regular, temper, patron, standing, bet, net - (bet - paid), caught);
    }

    Chair collecting(int credits) {
        return new Chair(regular, temper, patron, standing, paid, net + credits, caught);
    }

    Chair caughtOut() {
        return new Chair(regular, temper, patron, standing, paid, net, caught + 1);
    }

    Chair afresh() {
        return new Chair(regular, temper, patron, Standing.IN, 0, net, caught);
    }
}
