package dogwatch.stations.engineering;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.Flames;
import dogwatch.stations.kit.PanelPart;
import dogwatch.stations.kit.ScrollNotches;
import dogwatch.stations.kit.SpriteSlot;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Meter;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;

/** The column of controls and readings for one circuit, from its breaker down to its health. */
final class CircuitColumn extends PanelPart {
    static final double WIDTH = 148;

    private static final double HEIGHT = 600;
    private static final Rectangle2D CARD = new Rectangle2D(0, 64, WIDTH, 536);

    // This position and those below are relative to the card.
    private static final Rectangle2D NAME = new Rectangle2D(0, 8, WIDTH, 24);
    private static final Point2D EMBLEM = new Point2D(32, 52);
    private static final Rectangle2D FIGURE = new Rectangle2D(54, 33, 84, 38);
    private static final Rectangle2D DELIVERY = new Rectangle2D(0, 72, WIDTH, 18);
    private static final Rectangle2D POWER_WORD = new Rectangle2D(10, 376, 64, 18);
    private static final Rectangle2D HEAT_WORD = new Rectangle2D(102, 376, 44, 18);
    private static final Rectangle2D WARMTH = new Rectangle2D(0, 399, WIDTH, 18);
    private static final Rectangle2D BENEFIT = new Rectangle2D(0, 464, WIDTH, 20);
    private static final Rectangle2D HEALTH_LINE = new Rectangle2D(12, 494, 124, 20);
    private static final Rectangle2D HEALTH = new Rectangle2D(12, 517, 124, 8);
    private static final int HEALTH_SEGMENTS = 12;
    private static final Point2D FIRE = new Point2D(86, 525);
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
    private static final PseudoClass ALARMED = PseudoClass.getPseudoClass("alarmed");

    /** From the name to the coolant. */
    private static final Rectangle2D SETTINGS = new Rectangle2D(0, 8, WIDTH, 452);

    private final PanelPart card = add(Boxes.styled(new PanelPart(CARD), "bay"));
    private final PanelPart settings = card.add(new PanelPart(SETTINGS));
    private final Breaker breaker;
    private final Fader fader;
    private final HeatBar heat;
    private final CoolantDrops drops;
    private final SpriteSlot emblem;
    private final Flames flames;
    private final FixedLabel figure = card.add(new FixedLabel(FixedLabel.Face.READOUT, FIGURE, Pos.CENTER));
    private final FixedLabel delivery = card.add(new FixedLabel(FixedLabel.Face.SMALL, DELIVERY, Pos.CENTER));
    private final FixedLabel warmth = card.add(new FixedLabel(FixedLabel.Face.SMALL, WARMTH, Pos.CENTER));
    private final FixedLabel benefit = card.add(new FixedLabel(FixedLabel.Face.SMALL, BENEFIT, Pos.CENTER));
    private final FixedLabel healthWord = card.add(new FixedLabel(FixedLabel.Face.SMALL, HEALTH_LINE, Pos.CENTER_LEFT));
    private final FixedLabel healthFigure =
            card.add(new FixedLabel(FixedLabel.Face.SMALL_FIGURE, HEALTH_LINE, Pos.CENTER_RIGHT));
    private final Meter health = card.add(new Meter(HEALTH_SEGMENTS, HEALTH.getWidth(), HEALTH.getHeight()), HEALTH);
    private double age;

    CircuitColumn(Look look, SystemId system, Point2D at, EngineeringActions actions) {
        super(new Rectangle2D(at.getX(), at.getY(), WIDTH, HEIGHT));

        setId("circuit-" + Keys.of(system));
        card.add(new FixedLabel(FixedLabel.Face.NAME, NAME, Pos.CENTER))
                .show(look.texts().name("system", system), Tone.TEXT);
        card.add(new FixedLabel(FixedLabel.Face.SMALL, POWER_WORD, Pos.CENTER))
                .show(look.text("circuit.power"), Tone.MUTED);
        card.add(new FixedLabel(FixedLabel.Face.SMALL, HEAT_WORD, Pos.CENTER))
                .show(look.text("circuit.heat"), Tone.MUTED);
        emblem = card.add(new SpriteSlot(look), EMBLEM);
        heat = card.add(new HeatBar(look, system));
        fader = card.add(new Fader(look, system, actions));
        drops = card.add(new CoolantDrops(look, system, actions));
        flames = card.add(new Flames(look), FIRE);
        breaker = add(new Breaker(look, system, actions));
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> actions.select(system));
        settings.setMouseTransparent(true);
        if (LargeText.on(look)) {
            shorten(Fader.shortening(look));
        } else {
            // In large text the wheel scrolls the panel, and must not change the power on the way.
            setOnScroll(new ScrollNotches(direction -> actions.nudgePower(system, direction, false)));
        }
    }

    /** Moves up all that lies under the fader. */
    private void shorten(double by) {
        card.getChildren().stream()
                .filter(part -> part.getLayoutY() >= POWER_WORD.getMinY())
                .forEach(part -> part.setLayoutY(part.getLayoutY() - by));
        List.of(this, card, settings).forEach(part -> part.resize(WIDTH, part.getHeight() - by));
    }

    Node settings() {
        return settings;
    }

    void show(CircuitReading circuit, boolean selected) {
        card.pseudoClassStateChanged(SELECTED, selected);
        card.pseudoClassStateChanged(
                ALARMED,
                circuit.burning()
                        || circuit.circuit().overheated()
                        || circuit.threat().tone() == Tone.DANGER);
        emblem.show(Art.of(CircuitColumn.class, Keys.of(circuit.system()))
                .tinted(circuit.live() ? Tone.CAUTION : Tone.LINE));
        figure.show(circuit.figure());
        delivery.show(circuit.delivery());
        warmth.show(circuit.heat());
        benefit.show(circuit.benefit(), circuit.live() ? Tone.TEXT : Tone.MUTED);
        breaker.show(circuit);
        fader.show(circuit);
        heat.show(circuit);
        drops.show(circuit);
        showHealth(circuit);
    }

    /** Animates the controls. Unlike the scenery, they are updated in every frame. */
    void animate(double seconds) {
        breaker.animate(seconds);
        fader.animate(seconds);
        drops.animate(seconds);
    }

    void animateScenery(double seconds) {
        age += seconds;

        heat.animate(seconds);
        flames.animate(age);
    }

    Node breaker() {
        return breaker;
    }

    Node fader() {
        return fader;
    }

    Node drops() {
        return drops;
    }

    private void showHealth(CircuitReading circuit) {
        double value = circuit.ship().system(circuit.system()).value();
        Tone tone = circuit.offline() ? Tone.MUTED : Tone.ofHealth(value);
        healthWord.show(circuit.condition());
        healthFigure.show(Long.toString(Math.round(value)), tone);
        tone.on(health).showing(value / SystemState.FULL);
        flames.setVisible(circuit.burning());
    }
}
