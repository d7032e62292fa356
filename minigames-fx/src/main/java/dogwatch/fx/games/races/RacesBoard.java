package dogwatch.fx.games.races;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.Pointer;
import dogwatch.fx.instruments.HeadlineFigure;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.races.RacesAction;
import dogwatch.sim.games.races.RacesView;
import dogwatch.sim.games.races.Runner;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import java.util.Collections;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A session of races on screen. It switches between the betting card and the track. */
final class RacesBoard implements Board<RacesView>, Controls {
    private static final Vec WINNINGS = new Vec(603, 160);
    private static final Sound BUGLE = Sound.of(
            Note.of(Note.Wave.SQUARE, 392, 0.14),
            Note.of(Note.Wave.SQUARE, 523, 0.14).after(0.15),
            Note.of(Note.Wave.SQUARE, 659, 0.14).after(0.3),
            Note.of(Note.Wave.SQUARE, 784, 0.4).after(0.45));
    private static final Sound PAWS = Sound.of(
            Note.of(Note.Wave.TRIANGLE, 150, 0.05).withNoise(0.5).withGain(0.12),
            Note.of(Note.Wave.TRIANGLE, 120, 0.05).withNoise(0.5).withGain(0.12).after(0.09));
    private static final int PATTERS = 40;

    private final BoardContext<RacesAction> context;
    private final Look look;
    private final BettingCard card;
    private final RaceTrack track;
    private final Group sheet = new Group();
    private final Label race = Type.HEADING.paragraph("");
    private final HeadlineFigure balance = new HeadlineFigure(Tone.YELLOW);
    private @Nullable RaceResultCard raceResultCard;
    private RacesView view;
    private double age;

    RacesBoard(BoardContext<RacesAction> context, RacesView first) {
        this.context = context;
        look = context.look();
        view = first;
        card = new BettingCard(look, first, this::send);
        track = new RaceTrack(look, first);
        context.pieces().add(0, card, track, sheet);
        cut();
        count();
    }

    @Override
    public Node status() {
        return new VBox(
                Boxes.WIDE,
                race,
                balance,
                Type.NOTE.paragraph(look.text(view.options().forTokens() ? "status.tokens" : "status.advice")));
    }

    @Override
    public void show(RacesView next) {
        RacesView before = view;
        if (next.equals(before)) {
            return;
        }
        view = next;
        if (next.phase() == RacesView.Phase.CARD) {
            card.show(next);
        } else {
            track.show(next);
        }
        if (next.phase() != before.phase()) {
            cut();
            announce();
        } else if (next.phase() == RacesView.Phase.RUNNING) {
            commentate(before);
        } else {
            look.play(
                    next.staked() > before.staked()
                            ? Sounds.progress(next.bets().size())
                            : Sounds.SNAP);
        }
        if (next.balance() != before.balance() || next.phase() != before.phase()) {
            count();
        }
    }

    private void cut() {
        card.setVisible(view.phase() == RacesView.Phase.CARD);
        track.setVisible(!card.isVisible());
        raceResultCard = view.phase() == RacesView.Phase.RESULT ? new RaceResultCard(look, view, this::send) : null;
        sheet.getChildren().setAll(Stream.ofNullable(raceResultCard).toList());
        track.frame(age, 0);
    }

    private void count() {
        int target = view.options().bank() + view.options().target();
        String key = view.options().forTokens() ? "status.in_tokens" : "status.in_credits";
        race.setText(look.text("status.race", view.race(), view.options().races()));
        balance.show(
                view.balance(),
                look.text(key, view.balance(), target, view.options().bank()),
                target);
    }

    private void announce() {
        int paid = RaceResultCard.paid(view);
        if (view.phase() == RacesView.Phase.RUNNING) {
            look.play(BUGLE);
        } else if (paid > 0) {
            look.play(Sounds.of(paid > view.staked() ? Outcome.SUCCESS : Outcome.PARTIAL));
            context.effects().floating(WINNINGS, look.text("float.paid", paid), Tone.GOOD);
        } else {
            look.play(view.bets().isEmpty() ? Sounds.PRESS : Sounds.ERROR);
        }
    }

    private void commentate(RacesView before) {
        if (RaceTrack.away(view) && !RaceTrack.away(before)) {
            look.play(Sounds.GO);
        } else if (view.home().size() > before.home().size()) {
            look.play(Sounds.progress(Runner.FIELD - view.home().size()));
            if (before.home().isEmpty()) {
                context.effects().celebrate(RaceTrack.finishOf(RaceTrack.leader(view)), Tone.YELLOW);
            }
        } else if (RaceTrack.leader(view) != RaceTrack.leader(before)) {
            look.play(Sounds.TICK);
        } else if (patter(view) != patter(before)) {
            look.play(PAWS);
        }
    }

    private static int patter(RacesView race) {
        return (int) (PATTERS * Collections.min(race.progress()));
    }

    private void send(RacesAction action, Vec at) {
        if (context.act(action) instanceof Verdict.Refused refused) {
            look.play(Sounds.ERROR);
            context.effects().floating(at, look.texts().get(refused.reason()), Tone.CAUTION);
        }
    }

    @Override
    public void frame(double seconds) {
        age += seconds;
        if (card.isVisible()) {
            card.frame(age);
        } else {
            track.frame(age, seconds);
        }
    }

    /** Returns the certificate, if any. It is laid out at once, so that its art is baked before it is saved. */
    @Override
    public Optional<Supplier<Image>> keepsake() {
        return Optional.ofNullable(view.certificate())
                .map(certificate -> new WinnerCertificate(look, certificate))
                .map(diploma -> diploma::picture);
    }

    @Override
    public Controls controls() {
        return this;
    }

    @Override
    public void key(KeyControl control, boolean down) {
        if (down && raceResultCard != null) {
            raceResultCard.press(control);
        } else if (down && card.isVisible()) {
            card.press(control);
        }
    }

    @Override
    public void pointer(Pointer pointer) {
        boolean press = pointer.gesture() == Pointer.Gesture.PRESS;
        if (press && raceResultCard != null) {
            raceResultCard.click(pointer.at());
        } else if (press && card.isVisible()) {
            card.click(pointer.at());
        }
    }

    @Override
    public void tick() {}

    @Override
    public void release() {}
}
