package dogwatch.viewmodels.cards;

import dogwatch.sim.ship.model.commands.RuleCommand;

/**
 * One row of a card: a cure, an answer to a call, or a kind of repair.
 *
 * @param lock why it cannot be chosen now; empty when it can
 * @param chosen whether it is the task's present cure, or this player's vote
 * @param votes who has voted for it, in words; often empty
 */
public record Choice(
        String id, String words, String price, String lock, boolean chosen, String votes, RuleCommand command) {
    public boolean locked() {
        return !lock.isEmpty();
    }
}
