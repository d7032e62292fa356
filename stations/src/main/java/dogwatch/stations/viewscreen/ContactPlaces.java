package dogwatch.stations.viewscreen;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.ship.model.sensors.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Places contacts in the view ahead, whose middle is the origin. The whole circle of bearings is squeezed into the
 * view, so that what is astern shows at its edges. Readable names matter more than exact positions.
 */
final class ContactPlaces {
    static final double SMALLEST = 36;
    static final double LARGEST = 176;

    /** The range, in kilometres, at which a contact has grown half of the way to its largest. */
    private static final double HALF_GROWN = 16;

    private static final double EDGE = 110;
    private static final double LEAST_WIDTH = 150;
    private static final double NUDGE = 12;
    private static final int MOST_NUDGES = 80;

    /** Where a contact's picture has its middle, and how wide it is. */
    record Place(double x, double size) {
        private boolean clearOf(Place other) {
            return Math.abs(x - other.x) >= (Math.max(LEAST_WIDTH, size) + Math.max(LEAST_WIDTH, other.size)) / 2;
        }
    }

    private final double reach;
    private final List<Place> taken = new ArrayList<>();

    ContactPlaces(double width) {
        reach = Math.max(0, width / 2 - EDGE);
    }

    /** Places a contact on its bearing, or as near to it as those already placed allow. Empty if the view is full. */
    Optional<Place> place(Track track) {
        double offBow = Math.IEEEremainder(track.bearing(), Track.FULL_CIRCLE);
        double x = reach * Math.sin(Math.toRadians(offBow / 2));
        double size = Numbers.lerp(SMALLEST, LARGEST, HALF_GROWN / (HALF_GROWN + track.range()));
        Optional<Place> place = IntStream.rangeClosed(0, MOST_NUDGES)
                .flatMap(nudges -> IntStream.of(nudges, -nudges))
                .mapToObj(nudges -> new Place(x + nudges * NUDGE, size))
                .filter(next -> Math.abs(next.x()) <= reach && taken.stream().allMatch(next::clearOf))
                .findFirst();
        place.ifPresent(taken::add);
        return place;
    }
}
