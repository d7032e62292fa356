package dogwatch.app.shell;

import dogwatch.app.format.RecordingWriter;
import dogwatch.app.host.DeckDesk;
import dogwatch.fx.overlay.Engagement;
import dogwatch.fx.overlay.Referee;
import dogwatch.fx.overlay.Report;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.model.Activity;
import dogwatch.sim.offwatch.model.Benefit;
import dogwatch.sim.offwatch.model.OpenActivity;
import dogwatch.sim.offwatch.model.Place;
import dogwatch.sim.offwatch.model.Receipt;
import dogwatch.stations.offwatch.LedgerText;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import jakarta.inject.Inject;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.image.Image;

/** Opens a visit's game in the overlay, and carries its result to whoever keeps the deck. */
final class DeckGames {
    private final Console console;
    private final Look look;
    private final Faults faults;
    private final Keepsakes keepsakes;

    @Inject
    DeckGames(Console console, Look look, Faults faults, Keepsakes keepsakes) {
        this.keepsakes = keepsakes;
        this.console = console;
        this.look = look;
        this.faults = faults;
    }

    /** Runs the last argument once the overlay has closed and the deck has heard of it. */
    void play(DeckDesk desk, DeckDesk.OpenVisit open, Engagement.Placing placing, Node strip, Runnable closed) {
        Referee referee = new VisitReferee(desk, open, closed);
        Match<?, ?, ?> match;
        try {
            match = open.soFar().underWay()
                    ? open.soFar().resume()
                    : open.soFar().start();
        } catch (RuntimeException | LinkageError e) {
            referee.closed(new Referee.Exit.Crashed(e));
            return;
        }
        OpenActivity visit = open.visit();
        String heading = look.texts().name("station", visit.pursuit().place().venue());
        console.open(
                Engagement.of(match, Engagement.Purpose.VISIT, heading, stakes(visit), referee)
                        .placed(placing),
                strip);
    }

    private List<Engagement.Stake> stakes(OpenActivity visit) {
        String gain = look.texts()
                .find("deck.gain." + visit.pursuit().game())
                .orElseGet(() -> look.text(usualGain(visit.pursuit())));
        Engagement.Stake win = new Engagement.Stake(look.text("stake.win"), Tone.GOOD, gain);
        if (visit.pursuit() instanceof Activity.Wager wager && wager.bets()) {
            String purses = visit.purses().stream().map(String::valueOf).collect(Collectors.joining(" + "));
            return List.of(
                    new Engagement.Stake(
                            look.text("stake.win"), Tone.GOOD, look.text("deck.gain.credits", Benefit.WINNINGS.cap())),
                    new Engagement.Stake(
                            look.text("deck.purse"), Tone.CAUTION, look.text("deck.purse.detail", purses)));
        }
        List<Goods> kit = visit.kit().goods(visit.begunAt());
        if (kit.isEmpty()) {
            return List.of(win);
        }
        String brought = kit.stream().map(words(visit)::goods).collect(Collectors.joining(", "));
        return List.of(
                win, new Engagement.Stake(look.text("deck.kit"), Tone.CAUTION, look.text("deck.kit.detail", brought)));
    }

    private static String usualGain(Activity pursuit) {
        if (pursuit instanceof Activity.Fixture) {
            return "deck.gain.standings";
        }
        return pursuit.place() == Place.HOLODECK ? "deck.gain.trophy" : "deck.gain.morale";
    }

    private LedgerText words(OpenActivity visit) {
        return new LedgerText(look.texts(), visit.by().console());
    }

    private Report report(OpenActivity visit, Receipt receipt) {
        Stream<Report.Change> goods = receipt.entries().stream()
                .map(entry -> new Report.Change(
                        words(visit).change(entry), entry.change() > 0 ? Tone.GOOD : Tone.CAUTION, null));
        Stream<Report.Change> notes =
                words(visit).notes(receipt).stream().map(note -> new Report.Change(note, Tone.YELLOW, null));
        return new Report(Stream.concat(goods, notes).toList(), OptionalInt.empty());
    }

    private final class VisitReferee implements Referee {
        private final DeckDesk desk;
        private final DeckDesk.OpenVisit open;
        private final Runnable closed;

        VisitReferee(DeckDesk desk, DeckDesk.OpenVisit open, Runnable closed) {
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
        public void keep(Image keepsake) {
            keepsakes.save(keepsake);
        }

        @Override
        public CompletableFuture<Report> settle(Recording<?, ?> finished) {
            return desk.settle(
                            open.visit().id(),
                            () -> RecordingWriter.write(open.soFar().game(), finished))
                    .thenApply(receipt -> report(open.visit(), receipt));
        }

        @Override
        public void closed(Exit exit) {
            if (exit instanceof Exit.Crashed crash) {
                faults.report(open.soFar().game(), open.soFar().recording().setup(), crash.cause());
            }
            if (!(exit instanceof Exit.Done)) {
                console.expect(desk.giveUp(open.visit().id()));
            }
            closed.run();
        }
    }
}
