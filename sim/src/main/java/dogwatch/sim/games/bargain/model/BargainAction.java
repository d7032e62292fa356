package dogwatch.sim.games.bargain.model;

/** What a player can do in Bargain. A direction is one step, with y growing downwards. */
public sealed interface BargainAction {
    /** Steps to a free cell. */
    record Move(int dx, int dy) implements BargainAction {}

    /** Strikes the first enemy within reach that way. */
    record Attack(int dx, int dy) implements BargainAction {}

    /** Lets a turn pass. */
    record Wait() implements BargainAction {}

    /** Takes a deal from the open offer, by {@link DealId#id}. */
    record DealChoose(String dealId) implements BargainAction {}

    /** Refuses a level-up offer. */
    record DealSkip() implements BargainAction {}
}
