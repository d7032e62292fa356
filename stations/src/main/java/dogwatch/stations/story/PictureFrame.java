package dogwatch.stations.story;

import dogwatch.stations.portraits.AuthorPictures;
import dogwatch.styles.Look;
import dogwatch.styles.motion.FxCallbacks;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;

/** One of the scenario's pictures, as large as fits, or a note that it could not be loaded. */
public final class PictureFrame extends Region {
    private final ImageView view = Boxes.styled(new ImageView(), "author-picture");
    private final Label note;

    public PictureFrame(Look look, AuthorPictures pictures, String name) {
        Texts texts = look.texts().withBundleOf(PictureFrame.class);
        note = Type.NOTE.paragraph(texts.get("picture.loading"));
        note.setAlignment(Pos.CENTER);
        view.setPreserveRatio(true);
        view.setManaged(false);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        getChildren().addAll(view, note);
        FxCallbacks.onFx(
                pictures.load(name, AuthorPictures.Size.FULL),
                image -> {
                    view.setImage(image);
                    note.setVisible(false);
                    requestLayout();
                },
                failure -> note.setText(texts.get("picture.failed")));
    }

    @Override
    protected void layoutChildren() {
        note.resizeRelocate(0, 0, getWidth(), getHeight());
        // A size of 0 would mean the picture's own.
        view.setFitWidth(Math.max(1, getWidth()));
        view.setFitHeight(Math.max(1, getHeight()));
        Bounds drawn = view.getLayoutBounds();
        view.relocate((getWidth() - drawn.getWidth()) / 2, (getHeight() - drawn.getHeight()) / 2);
    }
}
