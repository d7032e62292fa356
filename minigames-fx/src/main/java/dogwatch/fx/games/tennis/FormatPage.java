package dogwatch.fx.games.tennis;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.InfoPage;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.tennis.TennisAction;
import dogwatch.sim.games.tennis.TennisOptions;
import dogwatch.sim.games.tennis.TennisView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;

/** The page on which singles or doubles is chosen before the first serve. */
final class FormatPage {
    private static final Rectangle2D PAGE = new Rectangle2D(283, 270, 640, 310);
    private static final Rectangle2D SINGLES = new Rectangle2D(307, 336, 284, 180);
    private static final Rectangle2D DOUBLES = new Rectangle2D(615, 336, 284, 180);
    private static final Rectangle2D ONLY_DOUBLES = new Rectangle2D(461, 336, 284, 180);
    private static final Vec TITLE = new Vec(603, 312);
    private static final Vec PROMPT = new Vec(603, 554);
    private static final double CAPTION_HEIGHT = 48;
    private static final Vec FACE = new Vec(52, 66);
    private static final double FACE_PITCH = 56;
    private static final double FACE_ZOOM = 0.85;

    private final BoardContext<TennisAction> context;
    private final Look look;
    private final InfoPage page;
    private final boolean singlesOffered;
    private boolean doubles;

    FormatPage(BoardContext<TennisAction> context, TennisView first) {
        this.context = context;
        look = context.look();
        page = new InfoPage(look);
        singlesOffered = first.singlesOffered();
        doubles = !singlesOffered;
        TennisLayout.Layer.SIGNS.add(context, page);
    }

    boolean doubles() {
        return doubles;
    }

    void point(boolean atDoubles) {
        if (atDoubles != doubles && singlesOffered) {
            doubles = atDoubles;
            look.play(Sounds.PRESS);
        }
    }

    private Stream<Boolean> choices() {
        return singlesOffered ? Stream.of(false, true) : Stream.of(true);
    }

    private Rectangle2D cardOf(boolean asDoubles) {
        return !singlesOffered ? ONLY_DOUBLES : asDoubles ? DOUBLES : SINGLES;
    }

    /** Returns true if the point is on the doubles card, false if on the singles card, and otherwise empty. */
    Optional<Boolean> choiceAt(Vec point) {
        return choices()
                .filter(choice -> cardOf(choice).contains(point.x(), point.y()))
                .findFirst();
    }

    void draw(TennisView view) {
        page.rebuildIfChanged(view.phase() == TennisView.Phase.CHOOSING ? doubles : null, () -> {
            TennisOptions.Scoring scoring = view.options().scoring();
            page.plate(PAGE, Tone.PANEL, Tone.LINE);
            page.centred(
                    InstrumentText.ADVICE,
                    TITLE,
                    look.text("format.title", scoring.target(), scoring.cap()),
                    Tone.TEXT);
            choices().forEach(this::card);
            page.centred(
                    InstrumentText.ENGRAVED,
                    PROMPT,
                    look.text(
                            singlesOffered ? "format.choose" : "format.begin",
                            context.keyName(Seat.FIRST, KeyControl.ACTION),
                            context.keyName(Seat.FIRST, KeyControl.LEFT),
                            context.keyName(Seat.FIRST, KeyControl.RIGHT)),
                    Tone.MUTED);
        });
    }

    private void card(boolean asDoubles) {
        Rectangle2D card = cardOf(asDoubles);
        boolean chosen = asDoubles == doubles;
        page.plate(card, Tone.RAISED, chosen ? Tone.YELLOW : Tone.LINE);
        page.button(
                new Rectangle2D(card.getMinX(), card.getMaxY() - CAPTION_HEIGHT, card.getWidth(), CAPTION_HEIGHT),
                look.text(asDoubles ? "format.doubles" : "format.singles"),
                Tone.YELLOW,
                chosen);
        Vec middle = new Vec(card.getMinX() + card.getWidth() / 2, card.getMinY() + FACE.y());
        page.centred(InstrumentText.ADVICE, middle.plus(new Vec(0, Boxes.GAP)), look.text("format.versus"), Tone.MUTED);
        IntStream.range(0, TwoASide.PLACES)
                .filter(place -> asDoubles || place % 2 == 0)
                .forEach(place -> page.picture(
                        TennisLayout.faceIn(place).zoomed(FACE_ZOOM),
                        middle.minus(new Vec(
                                TwoASide.forward(TwoASide.sideOf(place)) * (FACE.x() + place % 2 * FACE_PITCH), 0))));
    }
}
