package dogwatch.sim.games.bargain;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.sim.games.bargain.model.BargainView;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Properties;

/** One of the scripted runs: lines of {@code key: value}, a blank line, and the script. */
record GoldenRun(long seed, int difficulty, String expected, String rationale, List<BargainAction> script) {
    static final List<String> NAMES = List.of("S1", "S2", "S3");

    private static final int WORDS_A_LINE = 40;

    static GoldenRun load(String name) throws IOException {
        try (InputStream in = GoldenRun.class.getResourceAsStream(name + ".txt")) {
            String[] parts = new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\\R\\R", 2);
            Properties head = new Properties();
            head.load(new StringReader(parts[0]));
            return new GoldenRun(
                    Long.parseLong(head.getProperty("seed")),
                    Integer.parseInt(head.getProperty("difficulty")),
                    head.getProperty("expected"),
                    head.getProperty("rationale"),
                    Script.parse(parts[1]));
        }
    }

    Trace play() {
        Trace trace = new Trace(difficulty, seed);
        trace.checking(() -> script.forEach(action -> {
            if (!trace.act(action).accepted()) {
                throw new IllegalStateException("the script's input was not accepted");
            }
        }));
        return trace;
    }

    static String summary(Trace trace) {
        BargainView view = trace.view();
        return "%s floor %d turn %d digest %s"
                .formatted(Keys.of(view.state()), view.floor().number(), view.turn(), trace.match.digest());
    }

    /** With no arguments, prints how each run ends. With a seed, a difficulty and a bot, prints a new run's file. */
    public static void main(String[] args) throws IOException {
        if (args.length == 0) {
            for (String name : NAMES) {
                System.out.println(summary(load(name).play()));
            }
            return;
        }
        long seed = Long.parseLong(args[0]);
        Trace trace = new Trace(Integer.parseInt(args[1]), seed);
        Bot<BargainView, BargainAction> bot =
                Trace.GAME.bot(Keys.parse(Skill.class, args[2]).orElseThrow(), new Rng(seed).split("bot 0"));
        StringBuilder words = new StringBuilder();
        for (int count = 0; !trace.match.over(); count++) {
            BargainAction action = Trace.next(bot, trace.view());
            trace.act(action);
            words.append(count % WORDS_A_LINE == 0 ? '\n' : ' ').append(Script.word(action));
        }
        System.out.printf(
                "seed: %d%ndifficulty: %s%nexpected: %s%nrationale:%n%s%n", seed, args[1], summary(trace), words);
    }
}
