package dogwatch.app.shell;

import dogwatch.app.bench.Fork;
import dogwatch.app.bench.Timings;
import dogwatch.fx.instruments.BareFxgl;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Skill;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.input.KeyEvent;

/** How steadily the games, the panels and the deck are drawn. */
public final class FrameBench {
    private static final int WARM_UP_FRAMES = 180;
    private static final int MEASURED_FRAMES = 600;
    private static final Player EXPERT = new Player.Computer(Skill.EXPERT);

    private FrameBench() {}

    public static Timings bareFxgl() {
        List<Double> millis = new ArrayList<>();
        List<String> command =
                Fork.of(BareFxgl.class.getName(), Integer.toString(WARM_UP_FRAMES), Integer.toString(MEASURED_FRAMES));
        Fork.run(new ProcessBuilder(command), line -> {
            if (line.matches("\\d+")) {
                millis.add(Timings.millisIn(Long.parseLong(line)));
            }
        });
        return new Timings("bare FXGL", millis);
    }

    public static void games(GameRegistry games, List<Drill> drills, Consumer<Timings> measured) {
        try (Rig rig = new Rig(games, EXPERT)) {
            drills.stream().filter(rig.puppet::offers).forEach(drill -> measured.accept(game(rig, drill)));
        }
    }

    /** A long game is taken up half way through, when its board is at its fullest. */
    private static Timings game(Rig rig, Drill drill) {
        rig.play(drill);
        FxThread.run(() -> {
            Match<?, ?, ?> match = rig.match();
            int length = lengthOf(match);
            int from = Math.min(length / 2, length - 2 * (WARM_UP_FRAMES + MEASURED_FRAMES));
            while (match.tick() < from) {
                match.step();
            }
        });
        rig.frameTimes(WARM_UP_FRAMES);
        List<Double> millis = rig.frameTimes(MEASURED_FRAMES);
        rig.abort();
        return new Timings(drill.game().info().type(), millis);
    }

    private static <O, A, V> int lengthOf(Match<O, A, V> match) {
        return Match.start(match.game(), match.setup()).runToEnd().tick();
    }

    public static void panels(GameRegistry games, Consumer<Timings> measured) {
        try (Rig rig = new Rig(games, EXPERT)) {
            rig.beginBusyWatch();
            for (Station station : Station.values()) {
                rig.goTo(station);
                measured.accept(new Timings(Keys.of(station), rig.frameTimes(MEASURED_FRAMES)));
            }
        }
    }

    /** The deck while two players pace its corridor, and then while one of them does beside the other's lock. */
    public static void deck(GameRegistry games, Consumer<Timings> measured) {
        try (Rig rig = new Rig(games, EXPERT)) {
            for (String button : List.of("open-deck", "second-player")) {
                rig.puppet.settle();
                rig.puppet.press(button);
            }
            measured.accept(pacing(rig, "deck", List.of(LocalPlayer.values())));
            for (String button : List.of("go-cargo_hold", "begin")) {
                rig.puppet.press(button);
                rig.puppet.settle();
            }
            measured.accept(pacing(rig, "deck and lock", List.of(LocalPlayer.SECOND)));
        }
    }

    private static Timings pacing(Rig rig, String name, List<LocalPlayer> players) {
        rig.frameTimes(WARM_UP_FRAMES);
        List<Double> millis = new ArrayList<>();
        for (int leg = 0; millis.size() < MEASURED_FRAMES; leg++) {
            KeyControl way = leg % 2 == 0 ? KeyControl.RIGHT : KeyControl.LEFT;
            players.forEach(player -> FxThread.run(() -> rig.puppet.fireKey(KeyEvent.KEY_PRESSED, player.own(way))));
            millis.addAll(rig.frameTimes(Rig.READING_FRAMES));
            players.forEach(player -> FxThread.run(() -> rig.puppet.fireKey(KeyEvent.KEY_RELEASED, player.own(way))));
        }
        return new Timings(name, millis);
    }
}
