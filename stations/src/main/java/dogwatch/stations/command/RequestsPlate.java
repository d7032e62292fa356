package dogwatch.stations.command;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Portrait;
import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.portraits.Portraits;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.viewmodels.command.CommandControl;
import dogwatch.viewmodels.command.CommandText;
import dogwatch.viewmodels.command.CrewText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;

/** The other three stations: who holds each, what it is busy with, and three things to ask of it. */
final class RequestsPlate extends TilePlate {
    private static final Rectangle2D BOX = new Rectangle2D(320, 328, 520, 300);
    private static final double TOP = 36;
    private static final double PITCH = 87;
    private static final double LEFT = 12;
    private static final double FACE = 76;
    private static final double WORDS_LEFT = 96;
    private static final double LINE = 24;
    private static final double NAME_WIDTH = 104;
    private static final double TILE_WIDTH = 135;
    private static final double TILE_HEIGHT = 52;
    private static final double GAP = 4;

    private record Post(Station station, FixedLabel busy, FixedLabel player) {}

    private final List<Post> posts = new ArrayList<>();

    RequestsPlate(Look look, CommandText text) {
        super(look, text, "requests", BOX);
        for (Station station : Station.values()) {
            if (!CommandControl.requestsOf(station).isEmpty()) {
                posts.add(addRow(station, TOP + posts.size() * PITCH));
            }
        }
    }

    private Post addRow(Station station, double top) {
        Tone tone = Tone.of(station);
        Portrait face = Portrait.valueOf(station.crewName().toUpperCase(Locale.ROOT));
        add(Portraits.of(look, face, FACE), new Point2D(LEFT, top + 2));
        addLabel(FixedLabel.Face.ADVICE, new Rectangle2D(WORDS_LEFT, top, NAME_WIDTH, LINE), Pos.CENTER_LEFT)
                .show(look.texts().name("station", station), tone);
        double busyLeft = WORDS_LEFT + NAME_WIDTH;
        FixedLabel busy = addLabel(
                FixedLabel.Face.SMALL,
                new Rectangle2D(busyLeft, top + 1, BOX.getWidth() - busyLeft - LEFT, LINE),
                Pos.CENTER_LEFT);
        busy.setId("busy-" + Keys.of(station));
        FixedLabel player =
                addLabel(FixedLabel.Face.SIGN, new Rectangle2D(LEFT, top + FACE - LINE + 2, FACE, LINE), Pos.CENTER);
        List<CommandControl> requests = CommandControl.requestsOf(station);
        for (int i = 0; i < requests.size(); i++) {
            double left = WORDS_LEFT + i * (TILE_WIDTH + GAP);
            addTile(requests.get(i), tone, new Rectangle2D(left, top + LINE + 2, TILE_WIDTH, TILE_HEIGHT));
        }
        return new Post(station, busy, player);
    }

    @Override
    void refresh() {
        for (Post post : posts) {
            post.busy().show(new CrewText(text).busyWith(post.station()));
            post.player()
                    .show(requireNonNullElse(text.ship().post(post.station()).player(), ""), Tone.of(post.station()));
        }
    }
}
