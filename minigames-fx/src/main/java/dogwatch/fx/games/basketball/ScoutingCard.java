package dogwatch.fx.games.basketball;

import dogwatch.sim.games.basketball.Athlete;
import dogwatch.sim.games.basketball.Court;
import dogwatch.sim.games.basketball.Ratings;
import dogwatch.sim.games.basketball.Talent;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Type;
import java.util.EnumMap;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A card that shows the six skills of the athlete under the cursor, or else of the one in play. */
final class ScoutingCard {
    private static final double METER_WIDTH = 108;
    private static final double METER_HEIGHT = 12;
    private static final double HEAD_ZOOM = 1.3;

    private record Row(Meter meter, Label figure) {}

    private final Look look;
    private final PlayerLabels playerLabels;
    private final ImageView[] heads;
    private final Label name = Type.HEADING.paragraph("");
    private final Label role = Type.NOTE.paragraph("");
    private final Label mood = Type.BODY.paragraph("", Tone.DANGER);
    private final Map<Talent, Row> rows = new EnumMap<>(Talent.class);
    private final GridPane skills = new GridPane(Boxes.GAP, Boxes.TIGHT);
    private final VBox panel;

    ScoutingCard(PlayerLabels playerLabels, Court court) {
        this.playerLabels = playerLabels;
        look = playerLabels.look();
        heads = court.athletes().stream()
                .map(athlete -> look.sprite(PlayerLabels.face(athlete).head().zoomed(HEAD_ZOOM)))
                .toArray(ImageView[]::new);
        for (Talent talent : Talent.values()) {
            Row row = new Row(new Meter(Ratings.BEST, METER_WIDTH, METER_HEIGHT), Type.SMALL_FIGURE.label(""));
            skills.addRow(rows.size(), Type.BODY.label(look.texts().name("talent", talent)), row.meter(), row.figure());
            rows.put(talent, row);
        }
        mood.managedProperty().bind(mood.visibleProperty());
        HBox who = new HBox(Boxes.GAP, new StackPane(heads), new VBox(name, role));
        panel = new VBox(Boxes.WIDE, who, skills, mood, Type.NOTE.paragraph(look.text("status.advice")));
    }

    Node node() {
        return panel;
    }

    void show(Athlete athlete) {
        for (int number = 0; number < heads.length; number++) {
            heads[number].setVisible(number == athlete.number());
        }
        name.setText(playerLabels.name(athlete));
        role.setText(look.text(
                "status.role",
                look.texts().name("role", athlete.role()),
                look.texts().name("team", athlete.team())));
        mood.setText(look.text("status.demoralised"));
        mood.setVisible(athlete.demoralised());
        PlayerLabels.kit(athlete.team()).tone().on(skills);
        rows.forEach((talent, row) -> {
            row.meter().showing((double) athlete.skill(talent) / Ratings.BEST);
            row.figure().setText(Integer.toString(athlete.skill(talent)));
        });
    }
}
