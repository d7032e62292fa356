package dogwatch.stations.campaign.chart;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.Stop;
import dogwatch.stations.campaign.CampaignActions;
import dogwatch.stations.campaign.CampaignFrame;
import dogwatch.stations.campaign.CampaignScreen;
import dogwatch.stations.campaign.CampaignStyle;
import dogwatch.stations.campaign.ShipPanel;
import dogwatch.stations.campaign.VotingNote;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Panel;
import dogwatch.viewmodels.campaign.ChartModel;
import dogwatch.viewmodels.campaign.PlannedRoute;
import dogwatch.viewmodels.campaign.RouteAdvice;
import dogwatch.viewmodels.campaign.Voting;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The screen on which the crew plan a route and set the next course. */
public final class ChartScreen implements CampaignScreen {
    private final Look look;
    private final CampaignActions actions;
    private final ChartModel model;
    private final ChartMap map;
    private final ShipPanel ship;
    private final RouteDetails details;
    private final VotingNote votingNote;
    private final Button otherRoute;
    private final Button go;
    private final Button dock;
    private final CampaignFrame frame;
    private Voting voting;

    public ChartScreen(Look shared, FrameClock clock, Campaign campaign, Voting voting, CampaignActions actions) {
        look = CampaignStyle.look(shared.withLargeArt());
        this.actions = actions;
        this.voting = voting;
        model = new ChartModel(campaign);
        map = new ChartMap(look, clock, model, this::click);
        map.setFocusTraversable(true);
        map.setAccessibleText(look.text("chart.name"));
        map.setOnKeyPressed(this::steer);
        ship = new ShipPanel(look, Optional.of(actions));
        details = new RouteDetails(look, this::pick);
        votingNote = new VotingNote(look);
        otherRoute = Boxes.styled(Buttons.plain(look, "other-route", "", () -> turnRoute(1)), "dense");
        otherRoute.setMaxWidth(Double.MAX_VALUE);
        go = Boxes.growing(Buttons.primary(look, "set-course", "", this::go));
        HBox buttons = Boxes.row(Boxes.GAP, go);
        Panel side = new Panel(look.text("chart.course"), Boxes.growing(details), votingNote, otherRoute, buttons);
        side.getStyleClass().add("tight");
        frame = new CampaignFrame(
                look,
                "chart",
                LargeText.on(look)
                        ? new VBox(Boxes.GAP, map, side, ship)
                        : new HBox(
                                Boxes.GAP,
                                new VBox(Boxes.GAP, map, Boxes.growing(ship)),
                                Boxes.wide(side, CampaignStyle.SIDE_WIDTH)),
                List.of(
                        Hint.of(look, "chart.hint.stop", KeyControl.ARROWS),
                        CampaignFrame.turning(look, "chart.hint.route"),
                        Hint.of(look, "chart.hint.go", KeyControl.CONFIRM)),
                List.of(
                        CampaignFrame.journal(actions),
                        CampaignFrame.offWatch(actions),
                        CampaignFrame.leave(actions, voting.role() == Voting.Role.ALONE)));
        dock = frame.button(
                look, new CampaignFrame.Shortcut("open-dock", "button.dock", KeyControl.DOCK, actions::openDock));
        buttons.getChildren().add(dock);
        frame.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (look.bindings().is(event, KeyControl.MORE) || look.bindings().is(event, KeyControl.LESS)) {
                turnRoute(look.bindings().is(event, KeyControl.MORE) ? 1 : -1);
            }
        });
        redraw();
    }

    @Override
    public Node node() {
        return frame;
    }

    @Override
    public Node firstFocus() {
        return map;
    }

    @Override
    public void show(Campaign campaign, Voting next) {
        if (!campaign.equals(model.campaign()) || !next.equals(voting)) {
            voting = next;
            model.show(campaign);
            redraw();
        }
    }

    private void redraw() {
        Campaign campaign = model.campaign();
        frame.show(campaign);
        ship.show(campaign);
        votingNote.show(voting);
        Boxes.show(dock, campaign.dock().isPresent());
        showSelection();
    }

    private void showSelection() {
        map.show(voting, true);
        details.show(model);
        int routes = model.routes().size();
        Boxes.show(otherRoute, routes > 1);
        otherRoute.setText(look.text("chart.other_route", model.routeNumber() + 1, routes));
        Optional<PlannedRoute> route = model.route();
        String key = voting.byVote() ? "chart.vote" : "chart.set_course";
        go.setText(look.text(
                route.filter(PlannedRoute::next).isPresent()
                        ? key
                        : route.isPresent() ? "chart.first_leg" : "chart.next_stop"));
        go.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("quiet"),
                route.filter(PlannedRoute::next).isEmpty() || voting.obstacle().isPresent());
    }

    private void click(Stop stop) {
        if (stop.equals(model.selected())) {
            map.requestFocus();
            turnRoute(1);
        } else {
            pick(stop);
        }
    }

    private void pick(Stop stop) {
        map.requestFocus();
        model.select(stop.id());
        moved(true);
    }

    private void steer(KeyEvent event) {
        for (KeyControl control : look.bindings().controls(event)) {
            switch (control) {
                case UP -> moved(model.moveAcross(-1));
                case DOWN -> moved(model.moveAcross(1));
                case LEFT -> moved(model.moveAlong(-1));
                case RIGHT -> moved(model.moveAlong(1));
                case CONFIRM -> go.fire();
                default -> {
                    continue;
                }
            }
            event.consume();
            return;
        }
    }

    private void turnRoute(int by) {
        moved(model.turnRoute(by));
    }

    private void moved(boolean changed) {
        if (changed) {
            look.play(Sounds.PRESS);
            showSelection();
            map.revealSelection();
        }
    }

    /** Sets the course. With any other stop selected, it first selects one that the ship can go to now. */
    private void go() {
        Optional<PlannedRoute> route = model.route();
        if (route.filter(PlannedRoute::next).isEmpty()) {
            model.select(route.map(PlannedRoute::first)
                    .orElseGet(() -> model.campaign().ways().get(0))
                    .to());
            showSelection();
        } else if (voting.obstacle().isPresent()) {
            actions.refuse(voting.obstacle().get());
        } else {
            actions.decideAfterWarning(
                    new CampaignCommand.SetCourse(model.selected().id()),
                    look.text("chart.sure", model.selected().name()),
                    RouteAdvice.beforeLeaving(route.get(), look.texts()));
        }
    }
}
