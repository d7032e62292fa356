package dogwatch.app.ui.offwatch;

import dogwatch.app.format.recording.RecordingWriter;
import dogwatch.app.host.DeckConnection;
import dogwatch.app.ui.play.CrashReporter;
import dogwatch.app.ui.play.GameReports;
import dogwatch.app.ui.play.PictureSaver;
import dogwatch.app.ui.window.Console;
import dogwatch.fx.overlay.MatchRequest;
import dogwatch.fx.overlay.ResultHandler;
import dogwatch.fx.overlay.ResultReport;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.model.Activity;
import dogwatch.sim.offwatch.model.Benefit;
import dogwatch.sim.offwatch.model.OpenActivity;
import dogwatch.sim.offwatch.model.Place;
import dogwatch.stations.offwatch.LedgerText;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import jakarta.inject.Inject;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.image.Image;

/** Opens an off-watch game in the overlay, and sends its result to the deck's host. */
final class DeckGames {
    private final Console console;
    private final Look look;
    private final CrashReporter crashReporter;
    private final PictureSaver pictureSaver;

    @Inject
    DeckGames(Console console, Look look, CrashReporter crashReporter, PictureSaver pictureSaver) {
        this.pictureSaver = pictureSaver;
        this.console = console;
        this.look = look;
        this.crashReporter = crashReporter;
    }

    /** Opens the game. Runs {@code closed} once the overlay has closed and the deck has been notified. */
    void play(
            DeckConnection desk,
            DeckConnection.PlayableActivity open,
            MatchRequest.Placing placing,
            Node strip,
            Runnable closed) {
        ResultHandler resultHandler = new ActivityResultHandler(desk, open, closed);
        Match<?, ?, ?> match;
        try {
            match = open.soFar().underWay()
                    ? open.soFar().resume()
                    : open.soFar().start();
        } catch (RuntimeException | LinkageError e) {
            resultHandler.closed(new ResultHandler.Exit.Crashed(e));
            return;
        }
        OpenActivity openActivity = open.visit();
        String heading =
                look.texts().name("station", openActivity.pursuit().place().venue());
        console.open(
                MatchRequest.of(match, MatchRequest.Purpose.VISIT, heading, stakes(openActivity), resultHandler)
                        .placed(placing),
                strip);
    }

    private List<MatchRequest.Stake> stakes(OpenActivity openActivity) {
        String gain = look.texts()
                .find("deck.gain." + openActivity.pursuit().game())
                .orElseGet(() -> look.text(usualGain(openActivity.pursuit())));
        MatchRequest.Stake win = new MatchRequest.Stake(look.text("stake.win"), Tone.GOOD, gain);
        if (openActivity.pursuit() instanceof Activity.Wager wager && wager.bets()) {
            String purses = openActivity.purses().stream().map(String::valueOf).collect(Collectors.joining(" + "));
            return List.of(
                    new MatchRequest.Stake(
                            look.text("stake.win"), Tone.GOOD, look.text("deck.gain.credits", Benefit.WINNINGS.cap())),
                    new MatchRequest.Stake(
                            look.text("deck.purse"), Tone.CAUTION, look.text("deck.purse.detail", purses)));
        }
        List<Goods> kit = openActivity.kit().goods(openActivity.begunAt());
        if (kit.isEmpty()) {
            return List.of(win);
        }
        String brought = kit.stream().map(words(openActivity)::goods).collect(Collectors.joining(", "));
        return List.of(
                win,
                new MatchRequest.Stake(look.text("deck.kit"), Tone.CAUTION, look.text("deck.kit.detail", brought)));
    }

    private static String usualGain(Activity activity) {
        if (activity instanceof Activity.Fixture) {
            return "deck.gain.standings";
        }
        return activity.place() == Place.HOLODECK ? "deck.gain.trophy" : "deck.gain.morale";
    }

    private LedgerText words(OpenActivity openActivity) {
        return new LedgerText(look.texts(), openActivity.by().console());
    }

    private final class ActivityResultHandler implements ResultHandler {
        private final DeckConnection desk;
        private final DeckConnection.PlayableActivity open;
        private final Runnable closed;

        ActivityResultHandler(DeckConnection desk, DeckConnection.PlayableActivity open, Runnable closed) {
            this.desk = desk;
            this.open = open;
            this.closed = closed;
        }

        @Override
        public boolean suspends() {
            return true;
        }

        @Override
        public void journal(Recording<?, ?> soFar) {
            console.expectSave(this, desk.journal(open, soFar));
        }

        @Override
        public void savePicture(Image keepsake) {
            pictureSaver.save(keepsake);
        }

        @Override
        public CompletableFuture<ResultReport> submit(Recording<?, ?> finished) {
            return desk.settle(
                            open.visit().id(),
                            () -> RecordingWriter.write(open.soFar().game(), finished))
                    .thenApply(receipt -> new GameReports(look)
                            .ofDeck(receipt, open.visit().by().console()));
        }

        @Override
        public void closed(Exit exit) {
            if (exit instanceof Exit.Crashed crash) {
                crashReporter.report(
                        open.soFar().game(), open.soFar().recording().setup(), crash.cause());
            }
            if (!(exit instanceof Exit.Done)) {
                console.showErrorIfItFails(desk.giveUp(open.visit().id()));
            }
            closed.run();
        }
    }
}
