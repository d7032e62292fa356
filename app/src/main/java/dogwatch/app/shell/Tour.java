package dogwatch.app.shell;

import dogwatch.app.format.UserError;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.fx.overlay.Phase;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.ship.ShipTime;
import dogwatch.styles.motion.SteppedClock;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Walks through every screen with a bot at the controls, and saves a picture of each. */
public final class Tour {
    /** Far enough into the first watch for every station to have a task. */
    private static final int WATCH_SECONDS = 100;

    /** The share of a bot's match after which a game is pictured. */
    private static final double MID_PLAY = 0.4;

    private static final int SETTLING_FRAMES = 120;
    private static final long SEED = 1;

    private final Path folder;
    private final Consumer<Path> saved;
    private final SteppedClock clock = new SteppedClock();
    private final Puppet puppet;

    private Tour(GameRegistry games, Path folder, int width, int height, Consumer<Path> saved) {
        this.folder = folder;
        this.saved = saved;
        FxThread.startHeadless(width, height);
        puppet = new Puppet(games, () -> clock, width, height);
    }

    /** Which pictures to take. Each drill gives one of its game in mid-play. */
    public record Plan(List<Drill> drills, boolean screensToo, int width, int height) {}

    public static void run(GameRegistry games, Plan plan, Path folder, Consumer<Path> saved) {
        Tour tour = new Tour(games, folder, plan.width(), plan.height(), saved);
        try (Puppet puppet = tour.puppet) {
            puppet.settle();
            if (plan.screensToo()) {
                tour.standWatch();
            }
            plan.drills().forEach(drill -> tour.play(drill, !plan.screensToo()));
            if (plan.screensToo()) {
                tour.visitMenus();
            }
        }
    }

    private void standWatch() {
        shoot("start");
        puppet.press("start-watch");
        puppet.settle();
        puppet.get(ShipHost.class).advance(ShipTime.millis(WATCH_SECONDS)).join();
        for (Station station : Station.values()) {
            puppet.press("tab-" + Keys.of(station));
            step(SETTLING_FRAMES);
            shoot(Keys.of(station));
        }
        puppet.press("play-cargo-hold");
        puppet.settle();
        step(2);
        shoot("briefing");
        puppet.press("begin");
        stepUntil(Phase.PLAYING);
        puppet.press("abort");
        shoot("abort");
        puppet.press("keep-playing");
        finish(Optional.of("result"));
        puppet.get(ShipHost.class).advance(TimeUnit.DAYS.toMillis(1)).join();
        puppet.settle();
        step(1);
        shoot("watch_end");
        puppet.press("end-start");
        puppet.settle();
    }

    private void play(Drill drill, boolean cardsToo) {
        String type = drill.game().info().type();
        Simulation rehearsal = new Simulation(
                drill.difficulty(),
                drill.modifiers(),
                Skill.EXPERT,
                Skill.opponentAt(drill.difficulty()),
                drill.seed().orElse(SEED),
                1);
        int length = rehearsal.match(drill.game(), 0).runToEnd().tick();
        FxThread.run(() -> puppet.get(Drills.class).practise(drill));
        if (cardsToo) {
            step(2);
            shoot(type + "_briefing");
        }
        puppet.press("begin");
        stepUntil(Phase.PLAYING);
        step((int) (length * MID_PLAY));
        shoot(type);
        finish(cardsToo ? Optional.of(type + "_result") : Optional.empty());
    }

    private void finish(Optional<String> picture) {
        stepUntil(Phase.RESULT);
        puppet.settle();
        step(SETTLING_FRAMES);
        picture.ifPresent(this::shoot);
        puppet.press("done");
    }

    private void visitMenus() {
        for (String screen : List.of("practice", "history", "settings")) {
            puppet.press("open-" + screen);
            shoot(screen);
            puppet.press("back");
        }
    }

    private void step(int frames) {
        FxThread.run(() -> clock.step(frames));
    }

    private void stepUntil(Phase phase) {
        FxThread.await(Keys.of(phase), () -> {
            for (int frame = 0; frame < Ticks.PER_SECOND && now() != phase; frame++) {
                clock.step(1);
            }
            return now() == phase;
        });
    }

    private Phase now() {
        return puppet.phase()
                .orElseThrow(() -> new UserError(
                        "A game failed while it was being pictured. Its log is in " + Session.THROWAWAY_LOGS + "."));
    }

    private void shoot(String name) {
        // Laid out first, so that art is baked for the right scale.
        FxThread.run(() -> puppet.scene().snapshot(null));
        puppet.settle();
        Path file = folder.resolve(name + ".png");
        Pictures.save(FxThread.call(() -> puppet.scene().snapshot(null)), file);
        saved.accept(file);
    }
}
