package dogwatch.app.ui.campaign.list;

import dogwatch.app.store.CampaignTable;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.scenario.Refit;
import dogwatch.stations.campaign.chart.CampaignPicture;
import dogwatch.stations.kit.RefitArt;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.FollowingScrollPane;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Page;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Segments;
import dogwatch.styles.widgets.Type;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The screen that lists the saved campaigns, and shows the chosen one's ship. */
final class CampaignListScreen {
    private static final double LIST_WIDTH = 560;
    private static final double PICTURE_WIDTH = 928;
    private static final double PICTURE_HEIGHT = 320;
    private static final double SHIP_SHARE = 0.62;
    private static final double REFIT_SIZE = 40;
    private static final double FIGURES_GAP = 48;

    /** What the buttons do. */
    record Actions(
            Consumer<CampaignTable.Row> play,
            Consumer<CampaignTable.Row> host,
            Consumer<CampaignTable.Row> export,
            Consumer<CampaignTable.Row> delete,
            Runnable importFile,
            Runnable create,
            Runnable back) {}

    private final Look look;
    private final ToggleGroup group = new ToggleGroup();
    private final VBox detail = new VBox(Boxes.WIDE);
    private final Button play;
    private final Button host;
    private final Page page;

    /** If the player came to host, that is the main action. */
    CampaignListScreen(
            Look look, List<CampaignTable.Row> rows, CampaignTable.Row first, boolean toHost, Actions actions) {
        this.look = look;
        ObjectProperty<CampaignTable.Row> chosen = new SimpleObjectProperty<>(first);
        VBox tiles = new VBox(Boxes.GAP);
        tiles.setId("campaign-tiles");
        tiles.setPadding(new Insets(Boxes.TIGHT));
        for (CampaignTable.Row row : rows) {
            CampaignTile tile = new CampaignTile(look, new CampaignSummary(look.texts(), row));
            tile.setId("campaign-" + tiles.getChildren().size());
            tile.setToggleGroup(group);
            tiles.getChildren().add(Segments.tied(look, tile, row, chosen));
        }
        Panel list = new Panel(
                look.text("campaigns.saved"),
                Boxes.growing(new FollowingScrollPane(tiles)),
                Boxes.row(
                        Boxes.GAP,
                        Boxes.growing(
                                Buttons.plain(look, "create-campaign", look.text("new-campaign"), actions.create())),
                        Boxes.growing(Buttons.plain(
                                look, "import-campaign", look.text("campaigns.import"), actions.importFile()))));
        play = Boxes.styled(
                Buttons.plain(look, "play-campaign", "", () -> actions.play().accept(chosen.get())), "large");
        host = Boxes.styled(
                Buttons.plain(
                        look,
                        "host-saved-campaign",
                        look.text("start.host"),
                        () -> actions.host().accept(chosen.get())),
                "large");
        Boxes.styled(toHost ? host : play, "primary");
        HBox foot = Boxes.row(
                Boxes.GAP,
                Buttons.plain(
                        look,
                        "export-campaign",
                        look.text("campaigns.export"),
                        () -> actions.export().accept(chosen.get())),
                Buttons.plain(
                        look,
                        "delete-campaign",
                        look.text("campaigns.delete"),
                        () -> actions.delete().accept(chosen.get())),
                Boxes.spring(),
                host,
                play);
        detail.setId("campaign-detail");
        Panel ship = Boxes.growing(new Panel(look.text("campaigns.chosen"), detail, Boxes.spring(), foot));
        ship.setPrefWidth(0);
        page = new Page(
                look,
                "campaigns",
                new HBox(Boxes.MARGIN, Boxes.wide(list, LIST_WIDTH), ship),
                List.of(
                        Hint.of(look, "hint.choose", KeyControl.UP, KeyControl.DOWN),
                        Hint.of(look, toHost ? "campaigns.hint.host" : "campaigns.hint.play", KeyControl.CONFIRM)),
                actions.back());
        // This is a filter because a tile would otherwise consume the key.
        tiles.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (look.bindings().is(event, KeyControl.CONFIRM)) {
                event.consume();
                (toHost && !host.isDisabled() ? host : play).fire();
            }
        });
        chosen.subscribe(row -> show(new CampaignSummary(look.texts(), row)));
    }

    Node node() {
        return page;
    }

    Node firstFocus() {
        return (Node) group.getSelectedToggle();
    }

    private void show(CampaignSummary summary) {
        Campaign campaign = summary.campaign();
        HBox refits = Boxes.row(Boxes.GAP);
        for (Refit refit : campaign.ship().refits()) {
            Node icon = look.sprite(RefitArt.of(refit, REFIT_SIZE));
            icon.setAccessibleText(look.texts().name("refit", refit));
            refits.getChildren().add(icon);
        }
        HBox figures = Boxes.columns(
                FIGURES_GAP,
                figure("campaigns.day", campaign.position().day()),
                figure("campaigns.legs", campaign.history().legs()),
                figure("campaigns.hull", summary.hull()),
                figure("campaigns.credits", campaign.ship().credits()));
        if (!refits.getChildren().isEmpty()) {
            figures.getChildren().add(new VBox(Boxes.GAP, Type.CAPTION.label(look.text("campaigns.refits")), refits));
        }
        detail.getChildren()
                .setAll(
                        Type.TITLE.label(campaign.name()),
                        new CampaignPicture(
                                look,
                                campaign.sector().kind(),
                                campaign.fit(),
                                LargeText.fit(look, PICTURE_WIDTH, 2 * Boxes.MARGIN),
                                LargeText.on(look) ? PICTURE_HEIGHT * SHIP_SHARE : PICTURE_HEIGHT,
                                SHIP_SHARE),
                        new VBox(
                                Boxes.TIGHT,
                                Type.HEADING.paragraph(
                                        summary.standing(),
                                        campaign.stage() == Campaign.Stage.WON ? Tone.GOOD : Tone.CAUTION),
                                Type.BODY.paragraph(summary.whereabouts()),
                                Type.NOTE.paragraph(
                                        look.text("campaigns.about", summary.setup(), summary.lastPlayed()))),
                        figures);
        play.setText(look.text(campaign.over() ? "campaigns.see_ending" : "campaigns.play"));
        host.setDisable(campaign.over());
    }

    private Node figure(String captionKey, long value) {
        return new VBox(Type.CAPTION.label(look.text(captionKey)), Type.BIG_FIGURE.label(Long.toString(value)));
    }
}
