package dogwatch.sim.games.bargain.model;

import dogwatch.sim.contract.StoredAs;

/** What a player can do in Bargain. A direction is one step, with y growing downwards. */
public sealed interface BargainAction {
    /** Steps to a free cell. */
    @StoredAs("move")
    record Move(int dx, int dy) implements BargainAction {}

    /** Strikes the first enemy within reach that way. */
    @StoredAs("attack")
    record Attack(int dx, int dy) implements BargainAction {}

    /** Lets a turn pass. */
    @StoredAs("wait")
    record Wait() implements BargainAction {}

    /** Takes a deal from the open offer, by {@link DealId#id}. */
    @StoredAs("deal_choose")
    record DealChoose(String dealId) implements BargainAction {}

    /** Refuses a level-up offer. */
    @StoredAs("deal_skip")
    record DealSkip() implements BargainAction {}
}
