package dogwatch.stations.hand;

import dogwatch.sim.hands.HandView;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Portrait;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.model.hands.Tool;
import dogwatch.stations.portraits.Portraits;
import dogwatch.stations.shipplan.CompactPlates;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Who the player is, their health and their tool. */
final class SelfPlate {
    private static final double FACE = 76;
    private static final double METER_WIDTH = 172;
    private static final double METER_HEIGHT = 10;
    private static final int SEGMENTS = 10;
    private static final double TOOL_ZOOM = 1.6;

    final Panel plate;

    private final Look look;
    private final Label health = Type.FIGURE.label("", Tone.GOOD);
    private final Label state = HandParts.small("", Tone.MUTED);
    private final Meter healthMeter = new Meter(SEGMENTS, METER_WIDTH, METER_HEIGHT);
    private final StackPane picture = Boxes.styled(new StackPane(), "ground");
    private final Label tool = HandParts.strong("");
    private final Label use = HandParts.small("", Tone.MUTED);
    private final Meter charge = Tone.INFO.on(new Meter(SEGMENTS, METER_WIDTH, METER_HEIGHT));
    private final Label tally = HandParts.small("", Tone.MUTED);
    private @Nullable Tool shownTool;

    SelfPlate(Look look, HandId hand) {
        this.look = look;
        tool.setId("hand-tool");
        picture.setMinSize(FACE, FACE - Boxes.WIDE);
        VBox body = Boxes.growing(new VBox(
                Boxes.TIGHT,
                Type.HEADING.label(
                        look.text("title", hand.crewName()),
                        Tone.of(hand.member().station())),
                Boxes.row(Boxes.GAP, state, Boxes.spring(), health),
                healthMeter));
        plate = CompactPlates.compact(
                Boxes.row(Boxes.WIDE, Portraits.of(look, Portrait.valueOf(hand.name()), FACE), body),
                Boxes.spring(),
                Boxes.row(Boxes.WIDE, picture, new VBox(Boxes.TIGHT, tool, use, charge)),
                Boxes.spring(),
                tally);
    }

    void show(HandView view) {
        HandParts.say(state, look.text(view.down() ? "down" : "health"), view.down() ? Tone.DANGER : Tone.MUTED);
        HandParts.say(health, Integer.toString(view.health()), Tone.ofHealth(view.health()));
        Tone.ofHealth(view.health()).on(healthMeter.showing(view.health() / Gauge.FULL));
        Tool held = view.tool();
        tool.setText(held == null ? look.text("no_tool") : look.texts().get(held.title()));
        use.setText(held == null ? look.text("no_tool.how") : look.texts().name("tool.does", held));
        charge.showing((double) view.charge() / Tool.FULL);
        if (held != shownTool) {
            shownTool = held;
            picture.getChildren().setAll(held == null ? List.of() : List.of(HandParts.tool(look, held, TOOL_ZOOM)));
        }
        tally.setText(look.text("tally", view.tally().chores(), view.tally().points()));
    }
}
