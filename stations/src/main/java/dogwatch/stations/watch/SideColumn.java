package dogwatch.stations.watch;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Station;
import dogwatch.sim.port.ShipView;
import dogwatch.stations.cards.CardColumn;
import dogwatch.stations.kit.RefitRack;
import dogwatch.styles.widgets.Boxes;
import javafx.scene.Node;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The right-hand side of the watch screen: the refits and the cards, above a log that shrinks or goes when they need the room. */
final class SideColumn extends VBox {
    static final double WIDTH = 392;
    private static final double LEAST_HEIGHT = 764;
    private static final double CALL_HEIGHT = 420;
    private static final double LOG_HEIGHT = 176;
    private static final double LEAST_LOG_HEIGHT = 88;

    private final RefitRack refits;
    private final CardColumn cards;
    private final StoryCards story;
    private final LogPanel log;
    private final StackPane jobs = Boxes.growing(new StackPane());

    /** The height in view in large text, and 0 at 100%. */
    private double largeRoom;

    SideColumn(RefitRack refits, CardColumn cards, StoryCards story, LogPanel log) {
        super(Boxes.GAP, refits, Boxes.growing(Boxes.styled(cards, "tight")), story, Boxes.styled(log, "tight"));
        this.refits = refits;
        this.cards = cards;
        this.story = story;
        this.log = log;
        getChildren().add(getChildren().indexOf(story), jobs);
        Boxes.wide(this, WIDTH);
    }

    /** Orders the column for large text, where it scrolls as a whole: what waits for an answer first, the log last. */
    void enlarge(Node objectives, double room) {
        largeRoom = room;
        getChildren().setAll(cards, story, jobs, refits, objectives, log);
        setVgrow(objectives, Priority.NEVER);
        setMaxWidth(Double.MAX_VALUE);
        log.setMinHeight(LOG_HEIGHT);
        log.setPrefHeight(LOG_HEIGHT);
    }

    /** Returns what the player opens the column for: the open card, or else the top of the column. */
    Node foremost() {
        return cards.openCard().orElse(this);
    }

    /** Shows a hand's jobs, under any call or fork that they have a say in. */
    void showJobs(ShipView ship, Region list) {
        if (!jobs.getChildren().contains(list)) {
            jobs.getChildren().setAll(list);
        }

        double needed = Math.min(CALL_HEIGHT, cards.show(ship, null, CALL_HEIGHT));
        cards.setMinHeight(needed);
        cards.setMaxHeight(needed);

        boolean asked = !cards.isEmpty();
        Boxes.show(cards, asked);
        Boxes.show(jobs, true);
        Boxes.show(log, largeRoom > 0 || (!asked && !story.isVisible()));
        log.setMinHeight(LOG_HEIGHT);
        log.setPrefHeight(LOG_HEIGHT);
    }

    void showCards(ShipView ship, Station station) {
        cards.setMinHeight(USE_COMPUTED_SIZE);
        cards.setMaxHeight(USE_COMPUTED_SIZE);
        Boxes.show(cards, true);
        Boxes.show(jobs, false);
        if (largeRoom > 0) {
            cards.show(ship, station, largeRoom);
            return;
        }
        double shared = Math.max(LEAST_HEIGHT, getHeight()) - getSpacing();
        double taken = (story.isVisible() ? story.prefHeight(WIDTH) + getSpacing() : 0)
                + (refits.isVisible() ? refits.heightTaken() + getSpacing() : 0);
        // The story and the refits take the log's room before they take any from the cards.
        double left = shared - taken - cards.show(ship, station, shared - Math.max(LOG_HEIGHT, taken));
        Boxes.show(log, left >= LEAST_LOG_HEIGHT);
        log.setMinHeight(Numbers.clamp(left, LEAST_LOG_HEIGHT, LOG_HEIGHT));
        log.setPrefHeight(log.getMinHeight());
    }
}
