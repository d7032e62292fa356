package dogwatch.stations.watch;

import dogwatch.stations.cards.CardActions;

/** The actions that the watch screen asks its controller to carry out. */
public interface StationActions extends CardActions {

    /** Whether the ship is this player's alone, so that they may set its pace. */
    boolean solo();

    /** Pauses a solo ship with the panel in view, or lets it run again. On a shared ship it opens the menu. */
    void togglePause();

    /** Skips a quiet spell if there is one, and otherwise switches a solo ship's fast-forward on or off. */
    void fastForward();

    void openMenu();

    void showObjectives();

    void openMaster();

    void toggleViewscreen();
}
