package dogwatch.fx.games.lockpicking;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.lockpicking.ClipShape;
import dogwatch.sim.games.lockpicking.LockpickingView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** The controls under the lock: the clip's wear, the cost of the planned try, and the two buttons. */
final class ClipControls {
    static final Rectangle2D TRY = new Rectangle2D(372, 324, 176, 48);
    static final Rectangle2D NEW_CLIP = new Rectangle2D(556, 324, 182, 48);

    private static final Vec COST = new Vec(22, 338);
    private static final Vec WEAR = new Vec(22, 348);
    private static final Vec WEAR_WORDS = new Vec(22, 376);
    private static final double METER_WIDTH = 336;
    private static final double METER_HEIGHT = 12;
    private static final double FIRST_LINE = 21;
    private static final double SECOND_LINE = 39;
    private static final double EDGE = 2;

    private final BoardContext<?> context;
    private final Look look;
    private final List<Rectangle> points = new ArrayList<>();
    private final Text cost;
    private final Text wear;
    private final Text tryKey;
    private final Text clipKey;

    ClipControls(BoardContext<?> context, int strength) {
        this.context = context;
        look = context.look();
        double pitch = METER_WIDTH / strength;
        for (int point = 0; point < strength; point++) {
            points.add(new Rectangle(WEAR.x() + point * pitch, WEAR.y(), pitch - Boxes.TIGHT, METER_HEIGHT));
        }
        cost = InstrumentText.ENGRAVED.from(COST, "", look.color(Tone.TEXT));
        wear = InstrumentText.ENGRAVED.from(WEAR_WORDS, "", look.color(Tone.MUTED));
        context.pieces().add(LockpickingLayers.PARTS, new Group(List.copyOf(points)), cost, wear);
        tryKey = button(TRY, "button.try", Tone.CAUTION);
        clipKey = button(NEW_CLIP, "button.new_clip", Tone.STEEL);
    }

    /** Adds a button, and returns the text node that shows its key. */
    private Text button(Rectangle2D place, String wordsKey, Tone tone) {
        Rectangle plate = Geometry.rounded(Geometry.block(place, look.color(Tone.RAISED)));
        plate.setStroke(look.color(tone));
        plate.setStrokeWidth(EDGE);
        double middle = place.getMinX() + place.getWidth() / 2;
        Text key = InstrumentText.ENGRAVED.centred(
                new Vec(middle, place.getMinY() + SECOND_LINE), "", look.color(Tone.MUTED));
        Text words = InstrumentText.ENGRAVED.centred(
                new Vec(middle, place.getMinY() + FIRST_LINE), look.text(wordsKey), look.color(tone));
        context.pieces().add(LockpickingLayers.PARTS, plate, words, key);
        return key;
    }

    /** Updates the controls. Remaining strength is solid, what the try would cost is hollow, and wear is dark. */
    void show(LockpickingView view, ClipShape planned) {
        int price = view.clip().costTo(planned);
        int left = view.strength() - view.wear();
        boolean snaps = view.wouldSnap(planned) || view.wouldJam(planned);
        Tone tone = snaps ? Tone.DANGER : Tone.CAUTION;
        for (int point = 0; point < points.size(); point++) {
            boolean owed = point >= left - price && point < left;
            points.get(point).setFill(look.color(point < left - price ? Tone.GOOD : Tone.RAISED));
            points.get(point).setStroke(owed ? look.color(tone) : null);
        }
        if (view.code() != null) {
            cost.setText(look.text(view.open() ? "cost.open" : "cost.code"));
        } else if (view.tried(planned)) {
            cost.setText(look.text("cost.tried"));
        } else if (view.wouldJam(planned)) {
            cost.setText(look.text("cost.jams"));
        } else if (!snaps && view.wouldBeCareless(planned)) {
            cost.setText(look.text("cost.careless", price));
        } else {
            cost.setText(look.text(snaps ? "cost.snaps" : "cost", price));
        }
        cost.setFill(look.color(snaps && view.code() == null ? Tone.DANGER : Tone.TEXT));
        wear.setText(view.clipsLeft() == 0 ? "" : look.text("wear", left, view.strength()));
        tryKey.setText(context.keyName(Seat.FIRST, KeyControl.ACTION));
        clipKey.setText(look.text(
                "button.spare", context.keyName(Seat.FIRST, KeyControl.OPTION), Math.max(0, view.clipsLeft() - 1)));
    }
}
