package dogwatch.sim.games.bargain.model;

/** Where a turn stands. Between inputs it is always one of the first two. */
public enum TurnPhase {
    DEAL_CHOICE,
    PLAYER_INPUT,
    PLAYER_ACTION,
    ENEMY_ACTIONS,
    END_TURN
}
