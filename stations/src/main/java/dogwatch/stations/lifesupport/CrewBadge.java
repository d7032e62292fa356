package dogwatch.stations.lifesupport;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.interior.CrewMember;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.stations.shipplan.PlanPlate;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;

/** The name, health and call for help that follow a crew figure. It is also the handle for dragging them. */
final class CrewBadge extends Pane {
    private static final double WIDTH = 44;
    private static final double HEIGHT = 64;
    private static final double ABOVE_BELT = 28;
    private static final double NAME_TOP = 45;
    private static final double CRY_TOP = -20;
    private static final double BAR_HEIGHT = 3;
    private static final double BAR_TOP = 62;

    private final Look look;
    private final Label cry = Boxes.styled(Tone.DANGER.on(new Label()), "chip", "cry");
    private final Rectangle health = new Rectangle(0, BAR_TOP, WIDTH, BAR_HEIGHT);
    private final Label name;

    CrewBadge(Look look, CrewMember member) {
        this.look = look;
        name = Boxes.styled(PlateParts.small(member.name(), Tone.of(member.station())), "name-plate");
        Rectangle track = new Rectangle(0, BAR_TOP, WIDTH, BAR_HEIGHT);
        track.setFill(look.color(Tone.LINE));
        centre(name, NAME_TOP);
        centre(cry, CRY_TOP);
        setId("figure-" + Keys.of(member.station()));
        setAccessibleText(member.name());
        getStyleClass().add("figure");
        setMinSize(WIDTH, HEIGHT);
        setMaxSize(WIDTH, HEIGHT);
        relocate(-WIDTH / 2, -ABOVE_BELT);
        getChildren().addAll(name, track, health, cry);
        PlanPlate.keepSize(look, this, WIDTH / 2, HEIGHT);
    }

    private static void centre(Label label, double top) {
        label.setLayoutY(top);
        label.layoutXProperty().bind(label.widthProperty().negate().add(WIDTH).divide(2));
    }

    void show(Person person, String holder, Optional<String> help, boolean picked) {
        name.setText(holder);
        health.setWidth(Math.rint(WIDTH * person.health() / Gauge.FULL));
        health.setFill(look.color(Tone.ofHealth(person.health())));
        cry.setVisible(help.isPresent());
        help.ifPresent(cry::setText);
        pseudoClassStateChanged(CrewPlate.PICKED, picked);
    }
}
