package dogwatch.stations.gamemaster;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.DirectorPlan;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.styles.Look;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Fields;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Segments;
import dogwatch.styles.widgets.Stepper;
import dogwatch.styles.widgets.Type;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;

/** The form with which the game master raises a task at any station, with any game at any difficulty. */
final class TaskForm extends Panel {
    private static final List<Integer> LEVELS =
            IntStream.rangeClosed(Difficulty.MIN, Difficulty.MAX).boxed().toList();

    TaskForm(Look look, List<MiniGameDefinition> games, Consumer<ShipCommand> send) {
        super(look.text("master.task"));
        getStyleClass().add("tight");
        Texts texts = look.texts();
        List<Optional<MiniGameDefinition>> ways = Stream.concat(
                        games.stream().map(Optional::of), Stream.of(Optional.<MiniGameDefinition>empty()))
                .toList();
        ObjectProperty<SystemId> system = new SimpleObjectProperty<>(SystemId.REACTOR);
        ObjectProperty<Station> station = new SimpleObjectProperty<>(SystemId.REACTOR.station());
        ObjectProperty<Optional<MiniGameDefinition>> game = new SimpleObjectProperty<>(ways.get(0));
        ObjectProperty<Integer> difficulty = new SimpleObjectProperty<>(DirectorPlan.USUAL_DIFFICULTY);
        system.subscribe(chosen -> station.set(chosen.station()));
        TextField title =
                Fields.text("task-title", look.text("master.title"), GameMasterCommand.RaiseTask.LONGEST_TITLE);
        Button raise = Buttons.primary(look, "task-raise", look.text("master.raise"), () -> {
            send.accept(new GameMasterCommand.RaiseTask(
                    title.getText(),
                    station.get(),
                    system.get(),
                    game.get().map(MiniGameDefinition::type).orElse(null),
                    difficulty.get()));
            title.clear();
        });
        title.setOnAction(event -> raise.fire());
        getChildren()
                .addAll(
                        title,
                        new Stepper<>(
                                look,
                                "task-system",
                                List.of(SystemId.values()),
                                each -> look.text("master.repairs", texts.name("system", each)),
                                system),
                        new Stepper<>(
                                look,
                                "task-game",
                                ways,
                                chosen -> chosen.map(MiniGameDefinition::name).orElse(look.text("master.no_game")),
                                game),
                        Segments.of(
                                look,
                                "task-station-",
                                List.of(Station.values()),
                                each -> texts.name("station", each),
                                station),
                        Boxes.row(
                                Boxes.GAP,
                                Type.NOTE.label(look.text("master.difficulty")),
                                Segments.of(look, "task-level-", LEVELS, Object::toString, difficulty),
                                Boxes.growing(raise)));
    }
}
