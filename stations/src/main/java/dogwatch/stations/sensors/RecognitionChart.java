package dogwatch.stations.sensors;

import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Signature;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.stations.kit.PanelPart;
import dogwatch.styles.Look;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.text.Texts;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/** The scan's reading, beside the signature of every kind of contact. */
final class RecognitionChart extends PanelPart {
    /** The kinds of contact, in the order of their number keys. */
    static final List<ContactKind> KINDS = List.of(ContactKind.values());

    private static final Point2D FIRST_TILE = new Point2D(132, 0);
    private static final Point2D PITCH = new Point2D(90, 82);
    private static final int COLUMNS = 4;
    private static final double SHAKE = 6;
    private static final double SHAKE_TURNS = 3;

    private final Look look;
    private final ReadingBox reading;
    private final Map<ContactKind, ChartTile> tiles = new EnumMap<>(ContactKind.class);
    private double shakenFor = Ease.PANEL;

    RecognitionChart(Look look, Rectangle2D box, SensorsActions actions) {
        super(box);
        this.look = look;
        setId("chart");
        reading = add(new ReadingBox(look));
        for (ContactKind kind : KINDS) {
            int index = KINDS.indexOf(kind);
            int row = index / COLUMNS;
            Point2D at = FIRST_TILE.add(PITCH.getX() * (index % COLUMNS), PITCH.getY() * row);
            tiles.put(kind, add(new ChartTile(look, kind, at, actions)));
        }
    }

    static String spoken(Look look, String name, Signature signature) {
        return look.text(
                "reading.spoken",
                name,
                Texts.percent(signature.heat()),
                Texts.percent(signature.mass()),
                Texts.percent(signature.radio()));
    }

    void show(ContactReading selected) {
        Contact contact = selected.contact();
        Signature read = contact.plot().reading();
        List<ContactKind> wrong = contact.identified() ? List.of() : selected.ruledOut();
        reading.show(read, selected.scanProgress());
        tiles.forEach(
                (kind, tile) -> tile.show(contact.identified() ? null : read, contact.kind(), wrong.contains(kind)));
    }

    void showNothing() {
        reading.show(null, OptionalDouble.empty());
        tiles.values().forEach(tile -> tile.show(null, null, false));
    }

    /** Shakes the reading, to show that a wrong guess has discarded it. */
    void shake() {
        shakenFor = look.reducedMotion() ? Ease.PANEL : 0;
    }

    void animate(double seconds) {
        shakenFor += seconds;
        double left = Math.max(0, 1 - shakenFor / Ease.PANEL);
        reading.setTranslateX(SHAKE * left * Math.sin(2 * Math.PI * SHAKE_TURNS * left));
        reading.animate(seconds);
    }
}
