package dogwatch.app.ui.menu;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.scenario.StoryEnding;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import java.util.List;
import java.util.Set;
import javafx.scene.layout.FlowPane;

/** Which of a story's endings the player has reached. The others are counted, and their titles are kept secret. */
final class EndingsFound extends FlowPane {
    private final Look look;
    private final List<StoryEnding> endings;

    EndingsFound(Look look, List<StoryEnding> endings) {
        super(Boxes.WIDE, Boxes.TIGHT);
        this.look = look;
        this.endings = endings;
        setId("endings-found");
        show(Set.of());
    }

    void show(Set<String> reached) {
        List<StoryEnding> found =
                endings.stream().filter(ending -> reached.contains(ending.id())).toList();
        getChildren()
                .setAll(Type.BODY.label(look.text("scenarios.endings", found.size(), endings.size()), Tone.VIOLET));
        for (StoryEnding ending : found) {
            Outcome outcome = ending.won() ? Outcome.SUCCESS : Outcome.FAILURE;
            getChildren()
                    .add(Boxes.row(
                            Boxes.TIGHT, Icon.of(outcome).node(Tone.of(outcome)), Type.BODY.label(ending.title())));
        }
    }
}
