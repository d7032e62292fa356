package dogwatch.app.shell;

import dogwatch.app.format.RecordedMatch;
import dogwatch.app.host.Logbook;
import dogwatch.fx.overlay.Engagement;
import dogwatch.fx.overlay.MedalBadge;
import dogwatch.fx.overlay.Referee;
import dogwatch.fx.overlay.Report;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Medal;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Setup;
import dogwatch.styles.Look;
import dogwatch.styles.widgets.Page;
import jakarta.inject.Inject;
import java.util.List;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** Runs games that have no task behind them: practice, and replays. */
public final class Drills {
    private final Console console;
    private final Look look;
    private final Logbook logbook;
    private final Faults faults;
    private final Player player;
    private final LongSupplier seeds;

    @Inject
    Drills(Console console, Look look, Logbook logbook, Faults faults, Player player, LongSupplier seeds) {
        this.console = console;
        this.look = look;
        this.logbook = logbook;
        this.faults = faults;
        this.player = player;
        this.seeds = seeds;
    }

    public void practise(Drill drill) {
        practise(drill.game(), drill, Engagement.Purpose.PRACTICE);
    }

    private <O, A, V> void practise(Game<O, A, V> game, Drill drill, Engagement.Purpose purpose) {
        Setup<O> setup = Setup.practice(
                game,
                drill.difficulty(),
                drill.modifiers(),
                drill.seed().orElseGet(seeds),
                Player.atSpeed(player, look.preferences().get().gameSpeed()));
        Referee referee = new PracticeReferee(drill, setup);
        Match<O, A, V> match;
        try {
            match = Match.start(game, setup);
        } catch (RuntimeException | LinkageError e) {
            referee.closed(new Referee.Exit.Crashed(e));
            return;
        }
        console.open(
                Engagement.of(match, purpose, look.text("practice.heading"), medals(), referee),
                Page.strip(look, "practice.strip"));
    }

    public void watch(RecordedMatch<?, ?, ?> recorded, Runnable afterwards) {
        Referee referee = exit -> {
            if (exit instanceof Referee.Exit.Crashed crash) {
                faults.report(recorded.game(), recorded.recording().setup(), crash.cause());
            } else {
                afterwards.run();
            }
        };
        console.open(
                Engagement.watching(recorded.replay(), look.text("replay.heading"), referee),
                Page.strip(look, "replay.strip"));
    }

    private List<Engagement.Stake> medals() {
        return Stream.of(Medal.GOLD, Medal.SILVER, Medal.BRONZE)
                .map(medal -> new Engagement.Stake(
                        look.texts().name("medal", medal),
                        MedalBadge.toneOf(medal),
                        look.text("practice.points", medal.score())))
                .toList();
    }

    private final class PracticeReferee implements Referee {
        private final String runId = UUID.randomUUID().toString();
        private final Drill drill;
        private final Setup<?> setup;

        PracticeReferee(Drill drill, Setup<?> setup) {
            this.drill = drill;
            this.setup = setup;
        }

        @Override
        public CompletableFuture<Report> settle(Recording<?, ?> finished) {
            return logbook.practised(runId, drill.game(), finished)
                    .thenApply(best -> new Report(List.of(), OptionalInt.of(best)));
        }

        @Override
        public void closed(Exit exit) {
            if (exit instanceof Exit.Crashed crash) {
                faults.report(drill.game(), setup, crash.cause());
            } else if (exit instanceof Exit.Again) {
                practise(drill.game(), drill, Engagement.Purpose.RETRY);
            }
        }
    }
}
