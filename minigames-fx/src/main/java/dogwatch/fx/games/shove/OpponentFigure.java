package dogwatch.fx.games.shove;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.shove.GamePhase;
import dogwatch.sim.games.shove.Move;
import dogwatch.sim.games.shove.PossibleMoves;
import dogwatch.sim.games.shove.ShoveView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;

/** The figure across the table, whose face, hands and remarks follow the game. */
final class OpponentFigure {
    private static final Vec HEAD = new Vec(603, 92);
    private static final Vec SPEECH = new Vec(744, 184);
    private static final double BREATH = 3;
    private static final double BREATH_SECONDS = 3.6;
    private static final double BLINK_EVERY = 4;
    private static final double BLINK_SECONDS = 0.15;
    private static final double HAND_SECONDS = 0.25;
    private static final double DRUM_SECONDS = 0.7;

    /** The opponent's moods. Each has a face, and a position for each hand relative to the head. */
    private enum Mood {
        CALM(-72, 118, 72, 118),
        THINKING(-72, 118, 22, 56),
        PLEASED(-98, 40, 98, 40),
        WORRIED(-20, 112, 20, 112),
        AGHAST(-50, 22, 50, 22);

        private final int leftX;
        private final int leftY;
        private final int rightX;
        private final int rightY;

        Mood(int leftX, int leftY, int rightX, int rightY) {
            this.leftX = leftX;
            this.leftY = leftY;
            this.rightX = rightX;
            this.rightY = rightY;
        }

        Art face() {
            return ShoveLayout.art("face-" + Keys.of(this));
        }

        Vec hand(int which) {
            return which == 0 ? new Vec(leftX, leftY) : new Vec(rightX, rightY);
        }
    }

    private static final Art BLINK = ShoveLayout.art("face-blink");
    private static final double SHOULDER_X = 68;
    private static final double SHOULDER_Y = 92;
    private static final double ELBOW_X = 92;
    private static final double ELBOW_Y = 112;
    private static final double SLEEVE = 24;

    /** The head is this far above the middle of the body's picture. */
    private static final double BODY_DROP = 29;

    private final Look look;
    private final PlayerLabels players;
    private final Group figure;
    private final FrameSprite face;
    private final List<Node> hands = new ArrayList<>();
    private final List<Polyline> arms = new ArrayList<>();
    private final List<Vec> reached = new ArrayList<>(List.of(Mood.CALM.hand(0), Mood.CALM.hand(1)));
    private final TextPlate speech;
    private Mood mood = Mood.CALM;

    OpponentFigure(BoardContext<?> context, PlayerLabels players) {
        this.players = players;
        look = context.look();
        String who = players.rivals() ? "rival" : Keys.of(players.host());
        face = new FrameSprite(look);
        face.show(BLINK);
        Stream.of(Mood.values()).forEach(each -> face.show(each.face()));
        figure = new Group(
                FrameSprite.placed(look.sprites().centred(ShoveLayout.art("host-" + who)), new Vec(0, BODY_DROP)),
                face);
        context.pieces().add(ShoveLayout.OPPONENT, HEAD, figure);
        for (int which = 0; which < reached.size(); which++) {
            Polyline arm = new Polyline();
            arm.setStroke(look.color(sleeve()).darker());
            arm.setStrokeWidth(SLEEVE);
            arm.setStrokeLineCap(StrokeLineCap.ROUND);
            arm.setStrokeLineJoin(StrokeLineJoin.ROUND);
            arms.add(arm);
            hands.add(look.sprites().centred(ShoveLayout.art("hand-" + who)));
            context.pieces().add(ShoveLayout.MARKS, HEAD, arm, hands.get(which));
        }
        speech = new TextPlate(look, InstrumentText.ADVICE);
        context.pieces().add(ShoveLayout.WORDS, speech);
    }

    private Tone sleeve() {
        return players.rivals()
                ? players.tone(players.opposite())
                : switch (players.host()) {
                    case TANAKA -> Tone.GOOD;
                    case OKAFOR -> Tone.CAUTION;
                    case LINDQVIST -> Tone.INFO;
                    case QUARTERMASTER -> Tone.VIOLET;
                };
    }

    void show(ShoveView view) {
        boolean own = view.turn().equals(players.opposite());
        Move move = view.last();
        boolean knocked = view.stage() == GamePhase.SLIDE
                && move != null
                && move.shoves()
                && view.stageTicks() >= BoardPieces.knockTick(move);
        if (view.stage() == GamePhase.WAGER) {
            react(Mood.CALM, "say.hello");
        } else if (view.loser() != null && (knocked || view.stage() == GamePhase.OVER)) {
            boolean won = view.seat().equals(view.loser());
            react(won ? Mood.PLEASED : Mood.AGHAST, won ? "say.won" : "say.lost");
        } else if (view.stage() == GamePhase.OVER) {
            react(Mood.CALM, "say.draw");
        } else if (knocked) {
            react(own ? Mood.PLEASED : Mood.AGHAST, own ? "say.shoving" : "say.shoved");
        } else if (view.stage() == GamePhase.ROLL
                && PossibleMoves.winningRoll(view.position()).isPresent()) {
            react(own ? Mood.PLEASED : Mood.WORRIED, own ? "say.threatening" : "say.threatened");
        } else if (view.stage() == GamePhase.ROLL) {
            mood = Mood.CALM;
        } else if (view.stage() == GamePhase.PLAN && (own || mood == Mood.CALM)) {
            mood = own ? Mood.THINKING : Mood.CALM;
            speech.say("", Tone.TEXT);
        }
    }

    /** Sets the mood and shows a remark. The remark is left out when the figure stands for a second person. */
    private void react(Mood next, String wordsKey) {
        mood = next;
        speech.say(players.rivals() ? "" : look.text(wordsKey), Tone.TEXT);
        FrameSprite.placed(speech, SPEECH.plus(new Vec(speech.width() / 2, 0)));
    }

    void draw(double age, double seconds) {
        boolean still = look.reducedMotion();
        face.show(mood == Mood.CALM && age % BLINK_EVERY > BLINK_EVERY - BLINK_SECONDS ? BLINK : mood.face());
        figure.setTranslateY(still ? 0 : Math.rint(BREATH * Ease.wave(age, BREATH_SECONDS)));
        for (int which = 0; which < reached.size(); which++) {
            Vec from = reached.get(which);
            Vec to = mood.hand(which);
            Vec at = from.plus(to.minus(from).times(still ? 1 : Ease.follow(0, 1, seconds, HAND_SECONDS)));
            reached.set(which, at);
            double drum = which == 0 && !still ? BREATH * Ease.wave(age, DRUM_SECONDS) : 0;
            FrameSprite.placed(hands.get(which), at.minus(new Vec(0, drum)));
            double side = Math.signum(to.x());
            List<Double> points = List.of(
                    side * SHOULDER_X, SHOULDER_Y, side * ELBOW_X, ELBOW_Y, Math.rint(at.x()), Math.rint(at.y()));
            if (!arms.get(which).getPoints().equals(points)) {
                arms.get(which).getPoints().setAll(points);
            }
        }
    }
}
