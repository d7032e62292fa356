package dogwatch.sim.games.liarsdice;

import dogwatch.sim.offwatch.LoungePlayer;
import org.jspecify.annotations.Nullable;

/**
 * What everyone knows of one player.
 *
 * @param regular the crew opponent, or null for a person
 * @param paid what they have in this round's pot
 * @param net what they have won over the match, minus all that they have paid
 * @param caught how many of their bluffs have been exposed
 */
public record PlayerStatus(
        @Nullable Opponent regular,
        PlayStyle temper,
        LoungePlayer patron,
        Standing standing,
        int paid,
        int net,
        int caught) {
    /** Whether a player is still in the round. */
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

    /** Returns the player's credits. Only a person's can run out. */
    public int purse() {
        return patron.purse() + net;
    }

    PlayerStatus with(Standing next) {
        return new PlayerStatus(regular, temper, patron, next, paid, net, caught);
    }

    PlayerStatus paidUpTo(int bet) {
        return new PlayerStatus(regular, temper, patron, standing, bet, net - (bet - paid), caught);
    }

    PlayerStatus collecting(int credits) {
        return new PlayerStatus(regular, temper, patron, standing, paid, net + credits, caught);
    }

    PlayerStatus caughtOut() {
        return new PlayerStatus(regular, temper, patron, standing, paid, net, caught + 1);
    }

    PlayerStatus afresh() {
        return new PlayerStatus(regular, temper, patron, Standing.IN, 0, net, caught);
    }
}
