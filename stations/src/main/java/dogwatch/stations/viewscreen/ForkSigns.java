package dogwatch.stations.viewscreen;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.scenario.CoursePlan;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.ship.model.course.Fork;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.stations.kit.SpriteSlot;
import dogwatch.stations.space.SkyWindow;
import dogwatch.stations.space.SpaceArt;
import dogwatch.stations.space.WayStroke;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.kit.TonedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.SVGPath;

/** The coming fork: a sign for each lane across the top of the view, and the ways that lead to them from the bow. */
final class ForkSigns extends Pane {
    private static final double TOP = 56;
    private static final double SIGN_WIDTH = 344;
    private static final double SIGN_HEIGHT = 92;
    private static final double PICTURE_WIDTH = 96;
    private static final double FINDING_SIZE = 64;
    /** The ways part this far below the signs while the fork is distant. The parting moves down to the bow. */
    private static final double FARTHEST_PARTING = 70;

    private static final PseudoClass TAKEN = PseudoClass.getPseudoClass("taken");

    private record Sign(HBox box, Label finding, Label verdict, SpriteSlot found, SVGPath way) {}

    private final Look look;
    private final List<Sign> signs = new ArrayList<>();
    private List<Lane> lanes = List.of();
    private double farness;

    ForkSigns(Look look) {
        this.look = look;
        setId("fork");
    }

    void show(ViewscreenModel model) {
        Fork fork = model.ship().course().fork();
        List<Lane> next = fork == null ? List.of() : fork.lanes();
        if (!next.equals(lanes)) {
            lanes = next;
            getChildren().clear();
            signs.clear();
            lanes.forEach(lane -> signs.add(signFor(lane)));
        }
        if (fork == null) {
            return;
        }
        for (int i = 0; i < lanes.size(); i++) {
            fill(signs.get(i), model, fork, lanes.get(i));
        }
        farness = Math.min(1, fork.kilometres() / CoursePlan.USUAL_SPACING);
        layoutChildren();
    }

    private Sign signFor(Lane lane) {
        double height = SIGN_HEIGHT - 2 * Boxes.GAP;
        Node scenery = new SkyWindow(look, PICTURE_WIDTH, height).showing(lane);
        SpriteSlot found = new SpriteSlot(look);
        Label name = Boxes.styled(Type.LEAD.label(look.texts().name("lane", lane)), "row-title");
        Label finding = Boxes.styled(Type.NOTE.label("", Tone.MUTED), "detail");
        Label verdict = Boxes.styled(Type.NOTE.label("", Tone.VIOLET), "detail");
        VBox words = new VBox(name, finding, verdict);
        words.setAlignment(Pos.CENTER_LEFT);
        HBox box = Boxes.styled(Boxes.row(Boxes.GAP, new StackPane(scenery, found), words), "lane-sign");
        box.setId("sign-" + Keys.of(lane));
        SVGPath way = new SVGPath();
        way.setManaged(false);
        getChildren().addAll(way, box);
        return new Sign(box, finding, verdict, found, way);
    }

    private void fill(Sign sign, ViewscreenModel model, Fork fork, Lane lane) {
        boolean taken = fork.taken() == lane;
        TonedText finding = model.space().finding(fork, lane);
        Optional<Contact> found = model.space().foundIn(fork, lane);
        finding.tone().on(sign.finding()).setText(finding.text());
        sign.verdict().setText(model.verdict(fork, lane));
        sign.found().setVisible(found.isPresent());
        found.ifPresent(contact -> sign.found().show(SpaceArt.contact(contact, FINDING_SIZE)));
        sign.box().pseudoClassStateChanged(TAKEN, taken);
        WayStroke.apply(look, sign.way(), taken);
    }

    @Override
    protected void layoutChildren() {
        double bow = getWidth() / 2;
        double foot = TOP + SIGN_HEIGHT;
        double parting = Math.rint(Numbers.lerp(getHeight(), foot + FARTHEST_PARTING, Math.sqrt(farness)));
        double bend = (foot + parting) / 2;
        for (int i = 0; i < signs.size(); i++) {
            double middle = getWidth() * (2 * i + 1) / (2 * signs.size());
            Sign sign = signs.get(i);
            sign.box().resizeRelocate(Math.rint(middle - SIGN_WIDTH / 2), TOP, SIGN_WIDTH, SIGN_HEIGHT);
            sign.way()
                    .setContent(String.format(
                            Locale.ROOT,
                            "M%.0f %.0fC%.0f %.0f %.0f %.0f %.0f %.0fV%.0f",
                            middle,
                            foot,
                            middle,
                            bend,
                            bow,
                            bend,
                            bow,
                            parting,
                            getHeight()));
        }
    }
}
