package dogwatch.fx.games.coolant;

import dogwatch.sim.games.coolant.CoolantView;

/** Divides the time needed in the green band into equal steps, each rewarded with a note and sparks. */
final class Milestones {
    private static final int COUNT = 10;

    private Milestones() {}

    static int reached(CoolantView view) {
        return (int) (COUNT * view.progress().greenSeconds() / view.progress().neededSeconds());
    }
}
