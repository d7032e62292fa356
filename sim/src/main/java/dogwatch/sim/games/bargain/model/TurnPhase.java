package dogwatch.sim.games.bargain.model;

/** The phases of a turn. Between inputs, a run is always in one of the first two. */
public enum TurnPhase {
    DEAL_CHOICE,
    PLAYER_INPUT,
    PLAYER_ACTION,
    ENEMY_ACTIONS,
    END_TURN
}
