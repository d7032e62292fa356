package dogwatch.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A sound plug-in of tiny games, to be spoilt in one way at a time. One press wins a game. */
public final class Sample {
    private static final String GAME = """
            package PACKAGE;
            import dogwatch.sim.contract.*;
            import dogwatch.sim.engine.*;
            import java.util.*;
            public class Rules implements Game<Rules.Options, Rules.Action, Rules.View> {
                public record Options(int presses) {}
                public sealed interface Action {}
                public record Press(int force) implements Action {}
                public record View(int presses) {}
                public Rules() { /*new*/ }
                /*static*/
                public GameInfo info() {
                    /*info*/
                    return GameInfo.stationGame(new MiniGameDefinition("TYPE", "Sample", "Press once", Venue.SENSORS,
                            new MiniGameDefinition.DifficultyParams(5, 0, "None"),
                            new MiniGameDefinition.Outcomes("Won", "Half", "Lost")), 1);
                }
                public Class<Options> optionsType() { return Options.class; }
                public Class<Action> actionType() { return Action.class; }
                public Options options(int difficulty) { /*options*/ return new Options(1); }
                public Bot<View, Action> bot(Skill skill, Rng rng) { /*bot*/ return view -> List.of(new Press(1)); }
                public List<Action> illegalActions(View view) { return List.of(new Press(0)); }
                public Play<Action, View> start(Setup<Options> setup, Rng rng) { return new State(); }
                static class State implements Play<Action, View> {
                    int presses;
                    int ticks;
                    public Verdict act(Seat seat, Action action) {
                        if (((Press) action).force() < 1) { return Verdict.refuse("goal"); }
                        presses++;
                        return Verdict.accept();
                    }
                    public void tick() { /*tick*/ ticks++; }
                    public View view(Seat seat) { return new View(presses); }
                    public Optional<Result> result() {
                        Result won = Result.graded(Outcome.SUCCESS, 1, Message.of("won"));
                        return presses > 0 && ticks > 3 ? Optional.of(won) : Optional.empty();
                    }
                    public Result stop(StopReason why) {
                        return why == StopReason.ABORT ? Result.aborted() : Result.of(Outcome.FAILURE, 0, Message.of("lost"));
                    }
                    public void digest(Digest out) { out.add(presses); }
                    public boolean redealSecrets(Seat seat, Rng rng) { return false; }
                }
            }
            """;
    private static final String VIEW = """
            package PACKAGE;
            import dogwatch.fx.board.*;
            import dogwatch.styles.Look;
            import dogwatch.styles.input.KeyControl;
            import java.util.List;
            public class Screen implements GameView<Rules.Action, Rules.View> {
                public Screen() { /*screen*/ }
                public Class<Rules> game() { return Rules.class; }
                public javafx.geometry.Dimension2D size() { return LARGEST; }
                public List<dogwatch.styles.widgets.Hint> controls(Look look) { /*controls*/ return List.of(); }
                public String effectOf(dogwatch.sim.contract.Modifier modifier, Look look) { return "None"; }
                public Board<Rules.View> open(BoardContext<Rules.Action> context, Rules.View first) {
                    class Blank implements Board<Rules.View>, Controls {
                        public javafx.scene.Node status() { return new javafx.scene.layout.Pane(); }
                        public void show(Rules.View view) { /*show*/ }
                        public void frame(double seconds) {}
                        public Controls controls() { return this; }
                        public void tick() {}
                        public void key(KeyControl control, boolean down) { /*key*/ }
                        public void pointer(Pointer pointer) { /*pointer*/ }
                        public void release() {}
                    }
                    return new Blank();
                }
            }
            """;
    private static final String GAMES = "META-INF/services/dogwatch.sim.engine.Game";
    private static final String VIEWS = "META-INF/services/dogwatch.fx.board.GameView";

    /** A statement for any of the places that the sources mark with a comment. */
    public static final String THROW = "if (true) { throw new AssertionError(\"the lamp blew\"); }";

    private final Map<String, String> sources = new TreeMap<>();
    private final Map<String, String> resources = new TreeMap<>();
    private final List<String> leftOut = new ArrayList<>();
    private String latest = "";

    public static Sample of(String type) {
        return new Sample().and("sample", type);
    }

    /** Another game, in a package of its own. What follows applies to it. */
    public Sample and(String inPackage, String type) {
        latest = inPackage + "/";
        sources.put(latest + "Rules.java", GAME.replace("PACKAGE", inPackage).replace("TYPE", type));
        sources.put(latest + "Screen.java", VIEW.replace("PACKAGE", inPackage));
        resources.merge(GAMES, inPackage + ".Rules\n", String::concat);
        resources.merge(VIEWS, inPackage + ".Screen\n", String::concat);
        return texts("won=Won\nlost=Lost").cover("red");
    }

    /** Beside the goal and the rules. */
    public Sample texts(String lines) {
        return file(latest + "text.properties", "goal=Press\nrules=Press once\n" + lines);
    }

    public Sample cover(String colour) {
        return file(
                latest + "art/cover.svg",
                "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 336 200\"><rect width=\"336\" height=\"200\" fill=\""
                        + colour + "\"/></svg>");
    }

    public Sample file(String name, String text) {
        resources.put(name, text);
        return this;
    }

    public Sample without(String name) {
        leftOut.add(name);
        return this;
    }

    public Sample at(String mark, String code) {
        return replacing("/*" + mark + "*/", code);
    }

    public Sample replacing(String old, String code) {
        assertThat(sources.values()).anyMatch(source -> source.contains(old));
        sources.replaceAll((name, source) -> name.startsWith(latest) ? source.replace(old, code) : source);
        return this;
    }

    Map<String, byte[]> files() {
        Map<String, byte[]> files = Jars.compile(sources);
        resources.forEach((name, text) -> files.put(name, text.getBytes(StandardCharsets.UTF_8)));
        leftOut.forEach(name -> assertThat(files.remove(name)).as(name).isNotNull());
        return files;
    }

    public Path dropIn(Path dataFolder, String name) {
        return Jars.write(dataFolder.resolve("plugins").resolve(name), files());
    }
}
