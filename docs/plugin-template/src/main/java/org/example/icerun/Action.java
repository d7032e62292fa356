package org.example.icerun;

/** What a player can do, in the game's own terms. Keys and the mouse are the screen's business. */
public sealed interface Action {
    /** Sends the tug to a place from 0, the left edge, to 1. */
    record Steer(double to) implements Action {}
}
