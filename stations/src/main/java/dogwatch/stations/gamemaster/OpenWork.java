package dogwatch.stations.gamemaster;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.ship.model.Decision;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.FollowingScrollPane;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Every open call or fork, which can be answered; task, whose outcome can be forced; and incident, which can be ended. */
final class OpenWork extends Panel {
    private static final List<Outcome> OUTCOMES = List.of(Outcome.SUCCESS, Outcome.PARTIAL, Outcome.FAILURE);

    private final Look look;
    private final Consumer<ShipCommand> send;
    private final VBox list = new VBox(Boxes.GAP);
    private final Label none;
    private final Map<TaskRow, Node> tasks = new LinkedHashMap<>();
    private final Map<Incident, Node> incidents = new LinkedHashMap<>();

    private final Map<String, Node> decisions = new LinkedHashMap<>();

    private record TaskRow(String id, String title, Station station) {}

    OpenWork(Look look, Consumer<ShipCommand> send) {
        super(look.text("master.open"));
        this.look = look;
        this.send = send;
        none = Type.NOTE.label(look.text("master.none"));
        getStyleClass().add("tight");
        list.setId("master-open");
        list.setPadding(new Insets(Boxes.TIGHT));
        getChildren().add(Boxes.growing(new FollowingScrollPane(list)));
    }

    /** Updates the list. Existing rows are reused, so that a button keeps the focus when other rows change. */
    void show(ShipState ship) {
        List<TaskRow> openTasks = ship.openTasks().stream()
                .map(task -> new TaskRow(
                        task.id(),
                        look.texts().get(task.plan().title()),
                        task.plan().station()))
                .toList();
        List<Incident> openIncidents =
                ship.incidents().stream().filter(Incident::open).toList();
        tasks.keySet().retainAll(openTasks);
        incidents.keySet().retainAll(openIncidents);
        openTasks.forEach(task -> tasks.computeIfAbsent(task, this::row));
        openIncidents.forEach(incident -> incidents.computeIfAbsent(incident, this::row));
        decisions.keySet().retainAll(ship.decisions().stream().map(Decision::id).toList());
        ship.decisions().forEach(decision -> decisions.computeIfAbsent(decision.id(), id -> row(decision.plan())));
        List<Node> rows = Stream.of(decisions.values(), tasks.values(), incidents.values())
                .flatMap(Collection::stream)
                .toList();
        List<Node> wanted = rows.isEmpty() ? List.of(none) : rows;
        list.getChildren().retainAll(wanted);
        list.getChildren().addAll(Lists.without(wanted, list.getChildren()::contains));
    }

    private Node row(TaskRow task) {
        Label station = Type.CAPTION.label(look.texts().name("station", task.station()), Tone.of(task.station()));
        HBox row = Boxes.row(Boxes.GAP, words(new VBox(station, Type.BODY.paragraph(task.title()))));
        for (Outcome outcome : OUTCOMES) {
            Button force = Buttons.plain(
                    look,
                    "force-" + Keys.of(outcome) + "-" + task.id(),
                    look.texts().name("master.outcome", outcome),
                    () -> send.accept(new GameMasterCommand.ForceOutcome(task.id(), outcome)));
            row.getChildren().add(Boxes.unsqueezed(force));
        }
        return row;
    }

    private Node row(DecisionPlan decision) {
        VBox answers = new VBox(Boxes.TIGHT);
        for (Option option : decision.options()) {
            Button answer = Buttons.plain(
                    look,
                    "decide-" + decision.id() + "-" + option.id(),
                    look.texts().get(option.text()),
                    () -> send.accept(new CrewCommand.Decide(decision.id(), option.id(), null)));
            // An author's answer can be longer than the column is wide.
            answer.setWrapText(true);
            answer.setMaxWidth(Double.MAX_VALUE);
            answers.getChildren().add(Boxes.styled(answer, "answer"));
        }
        Label speaker = Type.CAPTION.label(look.texts().get(decision.speaker().name()), Tone.of(Station.COMMAND));
        return new VBox(
                Boxes.TIGHT, speaker, Type.NOTE.paragraph(look.texts().get(decision.text()), Tone.TEXT), answers);
    }

    private Node row(Incident incident) {
        Label name = Type.BODY.paragraph(
                look.text("master.incident_line", incident.name(), look.texts().name("severity", incident.severity())),
                Tone.DANGER);
        Button end = Buttons.plain(
                look,
                "resolve-" + incident.id(),
                look.text("master.resolve"),
                () -> send.accept(new GameMasterCommand.ResolveIncident(incident.id())));
        return Boxes.row(Boxes.GAP, Icon.WARNING.node(Tone.DANGER), words(name), Boxes.unsqueezed(end));
    }

    private static Region words(Region words) {
        words.setMinWidth(0);
        words.setPrefWidth(0);
        return Boxes.growing(words);
    }
}
