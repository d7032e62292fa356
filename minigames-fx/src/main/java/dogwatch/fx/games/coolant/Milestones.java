package dogwatch.fx.games.coolant;

import dogwatch.sim.games.coolant.CoolantView;

/** Green time in equal steps, each of which earns a note and some sparks. */
final class Milestones {
    private static final int COUNT = 10;

    private Milestones() {}

    static int reached(CoolantView view) {
        return (int) (COUNT * view.progress().greenSeconds() / view.progress().neededSeconds());
    }
}
