package dogwatch.stations.kit;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.model.refits.RefitTerms;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.kit.RefitReading;
import dogwatch.viewmodels.kit.TonedText;
import java.util.ArrayList;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.shape.Arc;
import javafx.scene.shape.Circle;

/** One refit as a button: its icon in a ring that shows its time, its charges, its key, and what a press would do. */
final class RefitTile extends Button {
    static final double HEIGHT = 46;

    private static final Point2D ICON = new Point2D(26, HEIGHT / 2);
    private static final double ICON_SIZE = 30;
    private static final double RING_RADIUS = 18.5;
    private static final double RING_WIDTH = 3;
    private static final double TOP = 90;
    private static final double FULL_CIRCLE = 360;

    /** The ring moves in steps of this many degrees, so that a long wait is seldom redrawn. */
    private static final double RING_STEP = 6;

    private static final double WORDS_LEFT = 54;
    private static final double PIP_RADIUS = 4;
    private static final double IDLE_OPACITY = 0.45;
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");
    private static final PseudoClass IDLE = PseudoClass.getPseudoClass("idle");

    private final Look look;
    private final Tone tone;
    private final Node icon;
    private final Arc ring;
    private final List<Circle> pips = new ArrayList<>();
    private final Label name;
    private final Label standing = small();
    private final Label advice = small();
    private final Sparks sparks;

    RefitTile(Look look, Refit refit, KeyControl key, double width) {
        this.look = look;
        tone = Tone.of(refit.station());
        RefitTerms terms = RefitTerms.of(refit);
        boolean worked = terms.operation() != RefitTerms.Operation.AUTOMATIC;
        name = Boxes.styled(Type.BODY.label(look.texts().name("refit", refit)), "refit-name");
        HBox heading = Boxes.row(Boxes.TIGHT, name);
        for (int charge = 0; charge < terms.charges(); charge++) {
            pips.add(Shapes.outlined(new Circle(PIP_RADIUS), look.color(tone), 1));
        }
        heading.getChildren().addAll(pips);
        heading.getChildren().addAll(Boxes.spring(), standing);
        if (worked) {
            heading.getChildren().add(Hint.of(look, "rack.use", key).keycap());
        }
        PanelPart face = new PanelPart(new Rectangle2D(0, 0, width, HEIGHT));
        face.add(Shapes.outlined(new Circle(RING_RADIUS), look.color(Tone.LINE), RING_WIDTH), ICON);
        ring = face.add(
                Shapes.outlined(new Arc(0, 0, RING_RADIUS, RING_RADIUS, TOP, 0), look.color(tone), RING_WIDTH), ICON);
        icon = face.add(new Group(look.sprites().centred(RefitArt.of(refit, ICON_SIZE))), ICON);
        double wordsWidth = width - WORDS_LEFT - Boxes.GAP;
        face.add(heading, new Rectangle2D(WORDS_LEFT, 3, wordsWidth, 22));
        face.add(advice, new Rectangle2D(WORDS_LEFT, 24, wordsWidth, 18));
        sparks = face.add(new Sparks(look), ICON);
        face.setMouseTransparent(true);
        face.setManaged(true);
        face.setMinSize(width, HEIGHT);
        face.setMaxSize(width, HEIGHT);
        setGraphic(face);
        setMinSize(width, HEIGHT);
        setMaxSize(width, HEIGHT);
        setFocusTraversable(worked);
        setId("refit-" + Keys.of(refit));
        setAccessibleHelp(look.text("refit." + Keys.of(refit) + ".about"));
        tone.on(Boxes.styled(this, "refit"));
    }

    private static Label small() {
        return Boxes.styled(Type.NOTE.label("", Tone.MUTED), "legend-small");
    }

    void show(RefitReading reading) {
        RefitReading.State state = reading.state();
        boolean idle = state == RefitReading.State.BLOCKED
                || state == RefitReading.State.COOLING
                || state == RefitReading.State.SPENT;
        pseudoClassStateChanged(LIT, state == RefitReading.State.RUNNING);
        pseudoClassStateChanged(IDLE, idle);
        icon.setOpacity(idle ? IDLE_OPACITY : 1);
        ring.setStroke(look.color(idle ? Tone.MUTED : tone));
        ring.setLength(-RING_STEP * Math.rint(FULL_CIRCLE * reading.ring() / RING_STEP));
        for (int charge = 0; charge < pips.size(); charge++) {
            pips.get(charge).setFill(charge < reading.chargesLeft() ? look.color(tone) : null);
        }
        say(standing, reading.standing());
        say(advice, reading.advice());
        String charges = pips.isEmpty() ? "" : look.text("rack.charges", reading.chargesLeft());
        setAccessibleText(String.join(", ", name.getText(), standing.getText(), charges, advice.getText()));
    }

    void celebrate() {
        sparks.burst(Point2D.ZERO, tone, Sparks.STEP);
    }

    void animate(double seconds) {
        sparks.animate(seconds);
    }

    private static void say(Label label, TonedText line) {
        line.tone().on(label).setText(line.text());
    }
}
