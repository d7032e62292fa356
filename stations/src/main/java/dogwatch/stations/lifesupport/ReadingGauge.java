package dogwatch.stations.lifesupport;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.kit.TonedText;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** One reading as a figure and a bar, with its safe limit marked on the bar. */
final class ReadingGauge extends VBox {
    private static final double WIDTH = 108;
    private static final double BAR_HEIGHT = 6;
    private static final double MARK_OVERHANG = 3;

    private final Look look;
    private final AirReading reading;
    private final Label figure = Boxes.styled(Type.FIGURE.label("", Tone.GOOD), "reading");
    private final Node warning = Icon.WARNING.node(Tone.DANGER);
    private final Rectangle bar = new Rectangle(0, BAR_HEIGHT);

    ReadingGauge(Look look, AirReading reading) {
        this.look = look;
        this.reading = reading;
        Rectangle track = new Rectangle(WIDTH, BAR_HEIGHT, look.color(Tone.LINE));
        Rectangle mark = new Rectangle(
                WIDTH * reading.limit / reading.fullScale - 1, -MARK_OVERHANG, 2, BAR_HEIGHT + 2 * MARK_OVERHANG);
        mark.setFill(look.color(Tone.TEXT));
        setId("reading-" + Keys.of(reading));
        Boxes.wide(this, WIDTH);
        getChildren()
                .addAll(
                        PlateParts.small(look.texts().name("reading", reading), Tone.TEXT),
                        Boxes.row(Boxes.TIGHT, figure, warning),
                        new Group(track, bar, mark),
                        PlateParts.small(reading.limitWords(look.texts()), Tone.MUTED));
    }

    void show(Room room) {
        PlateParts.say(figure, new TonedText(reading.figure(look.texts(), room), reading.tone(room)));
        warning.setVisible(reading.unsafe(room));
        bar.setWidth(Math.rint(WIDTH * Numbers.clamp(reading.of(room) / reading.fullScale, 0, 1)));
        bar.setFill(look.color(reading.tone(room)));
    }
}
