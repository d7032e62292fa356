package dogwatch.stations.gamemaster;

import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.rules.story.StorySchedule;
import dogwatch.styles.Look;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.FollowingScrollPane;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import dogwatch.styles.widgets.WrappingRow;
import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** The page of the game master's screen from which the story is steered. */
final class StoryPage extends WrappingRow {
    private static final double AGENDA_WIDTH = 660;
    private static final double TOOLS_WIDTH = 440;
    private static final double FORM_HEIGHT = 252;

    private enum Form {
        SPEAK,
        ASK,
        END
    }

    private enum Ledger {
        OBJECTIVES,
        FLAGS
    }

    private final AgendaPanel agenda;
    private final List<ObjectiveRow> objectives;
    private final List<FlagRow> flags;

    StoryPage(Look look, ShipState first, GameMasterScreen.Actions actions) {
        super(Boxes.WIDE);
        Scenario scenario = first.scenario();
        agenda = new AgendaPanel(look, first, actions.send());
        objectives = scenario.script().objectives().stream()
                .map(objective -> new ObjectiveRow(look, objective, actions.send()))
                .toList();
        flags = StorySchedule.flags(first).stream()
                .map(name -> new FlagRow(look, name, actions.send()))
                .toList();
        SpeechForms speech = new SpeechForms(look, scenario, actions);
        TabbedPages<Form> forms = new TabbedPages<>(look, "form", Form.SPEAK, form -> switch (form) {
            case SPEAK -> speech.speak();
            case ASK -> speech.ask();
            case END -> new EndingForm(look, scenario, actions);
        });
        forms.setMinHeight(FORM_HEIGHT);
        TabbedPages<Ledger> ledgers = new TabbedPages<>(look, "ledger", Ledger.OBJECTIVES, ledger -> switch (ledger) {
            case OBJECTIVES -> listOf(objectives, look.text("aim.none"));
            case FLAGS -> listOf(flags, look.text("flag.none"));
        });
        VBox tools = new VBox(
                Boxes.GAP,
                Boxes.styled(new Panel(look.text("form"), forms.tabs, forms), "tight"),
                Boxes.growing(
                        Boxes.styled(new Panel(look.text("ledger"), ledgers.tabs, Boxes.growing(ledgers)), "tight")));
        getChildren().addAll(Boxes.wide(agenda, AGENDA_WIDTH), Boxes.wide(tools, TOOLS_WIDTH));
    }

    private static Node listOf(List<? extends Node> rows, String ifNone) {
        VBox list = new VBox(Boxes.GAP);
        list.getChildren().addAll(rows.isEmpty() ? List.of(Type.NOTE.paragraph(ifNone)) : rows);
        // Room for the focus ring, which the scroll pane would cut off.
        list.setPadding(new Insets(Boxes.TIGHT));
        return new FollowingScrollPane(list);
    }

    void show(ShipState ship) {
        agenda.show(ship);
        objectives.forEach(row -> row.show(ship));
        flags.forEach(row -> row.show(ship));
    }
}
