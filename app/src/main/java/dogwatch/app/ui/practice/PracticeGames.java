package dogwatch.app.ui.practice;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.SuspendedRuns;
import dogwatch.app.ui.play.CrashReporter;
import dogwatch.app.ui.play.PictureSaver;
import dogwatch.app.ui.window.Console;
import dogwatch.fx.board.GameView;
import dogwatch.fx.board.ViewRegistry;
import dogwatch.fx.overlay.MatchRequest;
import dogwatch.fx.overlay.MedalBadge;
import dogwatch.fx.overlay.ResultHandler;
import dogwatch.fx.overlay.ResultReport;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Medal;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.song.SongGame;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Page;
import dogwatch.styles.widgets.Prompt;
import jakarta.inject.Inject;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.image.Image;

/** Runs games that have no task behind them: practice, and replays. */
public final class PracticeGames {
    private final Console console;
    private final Look look;
    private final PlayerRecords records;
    private final CrashReporter crashReporter;
    private final Player player;
    private final LongSupplier seeds;
    private final SuspendedRuns suspended;
    private final ViewRegistry views;
    private final PictureSaver pictureSaver;

    @Inject
    PracticeGames(
            Console console,
            Look look,
            PlayerRecords records,
            CrashReporter crashReporter,
            Player player,
            LongSupplier seeds,
            SuspendedRuns suspended,
            ViewRegistry views,
            PictureSaver pictureSaver) {
        this.pictureSaver = pictureSaver;
        this.suspended = suspended;
        this.views = views;
        this.console = console;
        this.look = look;
        this.records = records;
        this.crashReporter = crashReporter;
        this.player = player;
        this.seeds = seeds;
    }

    public void practise(PracticeRun practiceRun) {
        Runnable anew = () -> practise(practiceRun.game(), practiceRun, MatchRequest.Purpose.PRACTICE);
        if (!suspends(practiceRun)) {
            anew.run();
            return;
        }
        console.whenDone(
                suspended.of(practiceRun.game()),
                waiting -> waiting.ifPresentOrElse(run -> offer(run, anew), () -> unlessCovered(anew)),
                damage -> ask(
                        look.text("suspended.unreadable", ErrorText.describe(damage)),
                        List.of(choice("new-run", "suspended.new", anew))));
    }

    /** Returns whether the run can be suspended. Watch games are too short for that to be worthwhile. */
    private boolean suspends(PracticeRun practiceRun) {
        return !practiceRun.game().info().definition().venue().onWatch() && !(player instanceof Player.Computer);
    }

    private void unlessCovered(Runnable action) {
        if (!console.covered()) {
            action.run();
        }
    }

    private void offer(RecordedMatch<?, ?, ?> run, Runnable anew) {
        Setup<?> setup = run.recording().setup();
        ask(
                look.text(
                        "suspended.detail",
                        Texts.clock(run.recording().ticks() / Ticks.PER_SECOND),
                        setup.context().difficulty(),
                        setup.seed()),
                List.of(
                        Boxes.styled(choice("resume-run", "suspended.resume", () -> resume(run)), "primary"),
                        choice("new-run", "suspended.new", anew)));
    }

    private void ask(String detail, List<Button> choices) {
        Button cancel = Buttons.plain(look, "no-run", look.withKey("back", KeyControl.BACK), console::dismissQuestion);
        console.ask(
                new Prompt(
                        look.text("practice"),
                        look.text("suspended.title"),
                        detail,
                        Stream.concat(choices.stream(), Stream.of(cancel)).toArray(Button[]::new)),
                console::dismissQuestion);
    }

    private Button choice(String id, String textKey, Runnable action) {
        return console.answerButton(id, look.text(textKey), action);
    }

    private void resume(RecordedMatch<?, ?, ?> run) {
        Setup<?> setup = run.recording().setup();
        PracticeRun practiceRun = new PracticeRun(
                run.game(),
                setup.context().difficulty(),
                setup.context().modifiers(),
                OptionalLong.empty(),
                Party.in(run.game(), setup));
        open(run::resume, MatchRequest.Purpose.PRACTICE, new PracticeResultHandler(practiceRun, setup, true));
    }

    private <O, A, V> void practise(Game<O, A, V> game, PracticeRun practiceRun, MatchRequest.Purpose purpose) {
        boolean heeded = views.find(game).map(GameView::heedsModifiers).orElse(true);
        Setup<O> alone = Setup.practice(
                game,
                practiceRun.difficulty(),
                heeded ? practiceRun.modifiers() : List.of(),
                practiceRun.seed().orElseGet(seeds),
                Player.atSpeed(player, look.preferences().get().gameSpeed()));
        Setup<O> setup = SongGame.book(game, practiceRun.party().seat(game, alone), practiceRun.booking());
        open(() -> Match.start(game, setup), purpose, new PracticeResultHandler(practiceRun, setup, false));
    }

    private void open(Supplier<Match<?, ?, ?>> dealing, MatchRequest.Purpose purpose, ResultHandler resultHandler) {
        Match<?, ?, ?> match;
        try {
            match = dealing.get();
        } catch (RuntimeException | LinkageError e) {
            resultHandler.closed(new ResultHandler.Exit.Crashed(e));
            return;
        }
        console.open(
                MatchRequest.of(match, purpose, look.text("practice.heading"), medals(), resultHandler),
                Page.strip(look, "practice.strip"));
    }

    public void watch(RecordedMatch<?, ?, ?> recorded, Runnable afterwards) {
        ResultHandler resultHandler = exit -> {
            if (exit instanceof ResultHandler.Exit.Crashed crash) {
                crashReporter.report(recorded.game(), recorded.recording().setup(), crash.cause());
            } else {
                afterwards.run();
            }
        };
        console.open(
                MatchRequest.watching(recorded.replay(), look.text("replay.heading"), resultHandler),
                Page.strip(look, "replay.strip"));
    }

    private List<MatchRequest.Stake> medals() {
        return Stream.of(Medal.GOLD, Medal.SILVER, Medal.BRONZE)
                .map(medal -> new MatchRequest.Stake(
                        look.texts().name("medal", medal),
                        MedalBadge.toneOf(medal),
                        look.text("practice.points", medal.score())))
                .toList();
    }

    private final class PracticeResultHandler implements ResultHandler {
        private final String runId = UUID.randomUUID().toString();
        private final PracticeRun practiceRun;
        private final Setup<?> setup;
        private boolean journalled;

        PracticeResultHandler(PracticeRun practiceRun, Setup<?> setup, boolean journalled) {
            this.journalled = journalled;
            this.practiceRun = practiceRun;
            this.setup = setup;
        }

        @Override
        public boolean suspends() {
            return PracticeGames.this.suspends(practiceRun);
        }

        /** Saves the run. The waiting run is replaced only here, so that merely viewing a briefing keeps it. */
        @Override
        public void journal(Recording<?, ?> soFar) {
            if (!suspends()) {
                return;
            }
            if (!journalled) {
                journalled = true;
                console.showErrorIfItFails(suspended.begin(practiceRun.game(), setup));
            }
            console.expectSave(this, suspended.keep(practiceRun.game(), soFar));
        }

        @Override
        public void savePicture(Image keepsake) {
            pictureSaver.save(keepsake);
        }

        @Override
        public CompletableFuture<ResultReport> submit(Recording<?, ?> finished) {
            return records.savePracticeRun(runId, practiceRun.game(), finished)
                    .thenApply(best -> new ResultReport(List.of(), OptionalInt.of(best)));
        }

        @Override
        public void closed(Exit exit) {
            if (exit instanceof Exit.Crashed crash) {
                crashReporter.report(practiceRun.game(), setup, crash.cause());
            } else if (exit instanceof Exit.Again) {
                practise(practiceRun.game(), practiceRun, MatchRequest.Purpose.RETRY);
            }
        }
    }
}
