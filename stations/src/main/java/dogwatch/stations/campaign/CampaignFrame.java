package dogwatch.stations.campaign;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Wordmark;
import dogwatch.styles.widgets.ZoomPane;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The frame of a campaign's screen: the bar on top, a body, and hints and buttons at the bottom. */
public final class CampaignFrame extends BorderPane {
    /** A button of the bottom bar, which its key presses from anywhere on the screen. */
    public record Shortcut(String id, String textKey, KeyControl key, Runnable action) {}

    private final CampaignBar bar;

    public CampaignFrame(Look look, String id, Region body, List<Hint> hints, List<Shortcut> shortcuts) {
        setId(id);
        CampaignStyle.styled(this);
        bar = new CampaignBar(look);
        List<Hint> all = new ArrayList<>(hints);
        all.add(Hint.of(look, "hint.next", KeyControl.NEXT));
        if (look.zoom() > 1) {
            all.add(Hint.scrolling(look));
        }
        HBox bottom = Hint.bar(all);
        HBox buttons = Boxes.row(Boxes.GAP);
        for (Shortcut shortcut : shortcuts) {
            buttons.getChildren().add(Boxes.styled(button(look, shortcut), "dense"));
        }
        bottom.getChildren().addAll(Boxes.spring(), buttons);
        CampaignStyle.body(body);
        if (LargeText.on(look)) {
            bar.getChildren().removeIf(Wordmark.class::isInstance);
            body.setPadding(new Insets(LargeText.MARGIN));
            body.setMaxHeight(Double.MAX_VALUE);
        }
        setTop(ZoomPane.wrapping(look, bar));
        setCenter(ZoomPane.page(look, body));
        setBottom(ZoomPane.wrapping(look, bottom));
    }

    /** Returns a button that names its key, and makes that key press it while it shows. */
    public Button button(Look look, Shortcut shortcut) {
        Button button = Buttons.plain(look, shortcut.id(), "", shortcut.action());
        button.textProperty().bind(look.bindings().live(() -> look.withKey(shortcut.textKey(), shortcut.key())));
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            // A player may have given this key to Confirm or to an arrow, without which the screen cannot be used.
            boolean needed = look.bindings().controls(event).stream()
                    .anyMatch(control -> control == KeyControl.CONFIRM || KeyControl.ARROWS.contains(control));
            if (button.isVisible() && !needed && look.bindings().is(event, shortcut.key())) {
                event.consume();
                button.fire();
            }
        });
        return Boxes.unsqueezed(button);
    }

    /** Returns the hint for Less and More. It leaves out More where that key also confirms, as it does for the left hand. */
    public static Hint turning(Look look, String meaningKey) {
        return look.bindings().key(KeyControl.MORE) == look.bindings().key(KeyControl.CONFIRM)
                ? Hint.of(look, meaningKey, KeyControl.LESS)
                : Hint.of(look, meaningKey, KeyControl.LESS, KeyControl.MORE);
    }

    public static Shortcut journal(CampaignActions actions) {
        return new Shortcut("open-journal", "button.journal", KeyControl.JOURNAL, actions::openJournal);
    }

    public static Shortcut offWatch(CampaignActions actions) {
        return new Shortcut("campaign-deck", "button.off_watch", KeyControl.OFF_WATCH, actions::goOffWatch);
    }

    public static Shortcut leave(CampaignActions actions, boolean alone) {
        return new Shortcut("leave-campaign", alone ? "button.leave" : "button.lobby", KeyControl.BACK, actions::leave);
    }

    public void show(Campaign campaign) {
        bar.show(campaign);
    }
}
