"""The loop: events, fixed updates, then a draw if anything changed."""

import time
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import pygame

from game.app.compositor import Compositor
from game.app.echoes import Echoes
from game.app.gamepad import Gamepads
from game.app.pad_hints import PadHints
from game.app.routes import Routes
from game.app.scene import Scene
from game.app.screen import Screen
from game.app.toasts import Toasts
from game.art.music import Backing, Music
from game.present.commands import Command
from game.present.language import first_known
from game.store.settings import SettingsFile
from game.ui import decor, keys, panels, theme
from game.ui.i18n import _
from net import Launcher, Profile, limits, tidy
lazy from game.present import wording

STEP = 1 / 120
RESIZE_SETTLES = 0.15
_MOST_BEHIND = 0.25
# With nothing moving and nobody touching anything, the loop wakes less often.
_DOZE_AFTER = 1.0
_DOZING_FRAME_SECONDS = 1 / 20
_SCENE_FADE = 0.26
_OVERLAY_FADE = 0.14
_MENU_MUSIC = Backing("menu")
_TOUCHES = (pygame.KEYDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL)
_RESIZED = (pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED)


class App:
    """A stack of scenes, the layers that float over it, and modal overlays over those.

    Only the top scene runs. Input goes down through the overlays, which nearly all keep it, and the
    layers to the scene. `step` is the whole of a frame, so tests need no real time.
    """

    go: Routes  # set by whoever knows the scenes

    def __init__(
        self, settings_file: SettingsFile, launcher: Launcher, size: tuple[int, int] | None = None
    ) -> None:
        self._settings_file = settings_file
        self.settings = settings_file.settings
        self.launcher = launcher
        self.alias = ""  # a name for this run only
        self.screen = Screen(size)
        self.audio = decor.audio
        self.music = Music(self.audio)
        self.scenes: list[Scene] = []
        self.layers: list[Scene] = []
        self.overlays: list[Scene] = []
        self.running = True
        self.now = self.touched_at = 0.0
        keys.device.is_pad = False
        self._gamepads, self._pad_hints = Gamepads(), PadHints()
        self._toasts = Toasts()
        self._compositor = Compositor()
        self._owed = 0.0
        self._drawn = False
        self._stand_in: pygame.Surface | None = None
        self._settled_at = 0.0
        self._echoes = Echoes()
        self._adopt_settings()
        self._adopt_size()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def profile(self) -> Profile:
        """Who this player is at a table."""
        name = _first_name(self.alias, self.settings.name, _("Player"))
        return Profile(name, self.settings.avatar)

    def push(self, scene: Scene, depth: int | None = None) -> None:
        """Show `scene` over the others, or over only the first `depth` of them."""
        while depth is not None and len(self.scenes) > depth:
            self.scenes.pop().leave()
        if self.scenes:
            self._let_go(self.scene)
        self.scenes.append(scene)
        self._show()

    def pop(self) -> None:
        """Go back to the scene below, or quit from the last."""
        if len(self.scenes) > 1:
            self.scenes.pop().leave()
            self._show()
        else:
            self.quit()

    def unwind(self, depth: int = 1) -> None:
        """Close every overlay, and go back until only `depth` scenes are left."""
        while self.overlays:
            self.close(self.overlays[-1])
        while len(self.scenes) > depth:
            self.scenes.pop().leave()
        self._show()

    def open(self, overlay: Scene) -> None:
        """Show a modal overlay. What is under it goes on updating."""
        for covered in self.overlays[-1:] or (self.scene, *self.layers):
            self._let_go(covered)
        self._float(self.overlays, overlay)
        self._fade(_OVERLAY_FADE)

    def attach(self, layer: Scene) -> None:
        """Float a layer over every scene. It sees input first, and passes on what it leaves.

        Only a table has one, and there the display stays awake.
        """
        self._float(self.layers, layer)
        self.screen.keep_awake(True)

    def close(self, floating: Scene) -> None:
        """Take away an overlay or a layer, if it is still there."""
        for stack in (self.overlays, self.layers):
            if floating in stack:
                stack.remove(floating)
                floating.leave()
                self.screen.keep_awake(bool(self.layers))
                self._fade(_OVERLAY_FADE)

    def toast(self, words: str, alarm: bool = False) -> None:
        """Say something briefly, over whatever is on screen."""
        self._toasts.add(words, alarm)

    def ask_attention(self) -> None:
        """Flash in the task bar, if the window is in the background."""
        self.screen.ask_attention()

    def apply_settings(self) -> None:
        """Show the effect of changed settings everywhere."""
        self._adopt_settings()
        self._lay_out()

    def save_settings(self) -> None:
        file = self._settings_file
        if not file.save() and file.trouble and file.trouble.kind == "unsaved":
            self.toast(wording.trouble(_, file.trouble), alarm=True)

    def quit(self) -> None:
        self.running = False

    def step(self, elapsed: float, events: Iterable[pygame.Event] = ()) -> bool:
        """One frame, `elapsed` seconds after the last; true if anything was drawn."""
        events = list(events)
        # Resizes come in floods, and the surface is stale from the first of them.
        if any(event.type in _RESIZED for event in events):
            self._stretch()
        elif self._stand_in and self.now >= self._settled_at:
            self._adopt_size()
        for event in (*events, *self._gamepads.presses(events, elapsed)):
            self._handle(event)
        self._owed = min(self._owed + elapsed, _MOST_BEHIND)
        while self._owed >= STEP:
            self._owed -= STEP
            self.now += STEP
            self._compositor.update(STEP)
            for running in (*self.layers, self.scene, *self.overlays, self._toasts):
                if self._holds(running):
                    running.update(STEP)
        top = (self.overlays or self.scenes)[-1]
        if self._drawn:
            self.music.update(elapsed, top.backing or self.scene.backing or _MENU_MUSIC)
        self._pad_hints.show(keys.device.is_pad and top.is_menu, self.size, self.scale)
        floating = (*self.layers, *self.overlays, self._pad_hints, self._toasts)
        drawn = self._compositor.draw(self._surface, self.scene, floating, self._owed / STEP)
        if drawn:
            if self._stand_in:
                pygame.transform.scale(
                    self._stand_in, self.screen.surface.size, self.screen.surface
                )
            self.screen.window.flip()
            self._drawn = True
        return drawn

    def run(self) -> None:
        self.step(0)  # looking for gamepads can take longer than the first frame
        self._gamepads.start()
        last = busy = time.perf_counter()
        while self.running:
            events = self.screen.events()
            now = time.perf_counter()
            if self.step(now - last, events) or events:
                busy = now
            last = now
            frame = self.screen.frame_seconds if now - busy < _DOZE_AFTER else _DOZING_FRAME_SECONDS
            # The next wait for events makes up the last millisecond.
            time.sleep(max(0.0, now + frame - 0.001 - time.perf_counter()))

    def shut_down(self) -> None:
        for stack in (self.overlays, self.layers, self.scenes):
            while stack:
                stack.pop().leave()
        self.launcher.shutdown()
        self.screen.close()

    def _handle(self, event: pygame.Event) -> None:
        if event.type in _TOUCHES:
            self.touched_at, keys.device.is_pad = self.now, keys.is_pad(event)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.WINDOWEXPOSED:
            self._compositor.dirty = True
        elif event.type == pygame.DROPFILE:
            self.go.dropped_record(Path(event.file))
        elif self._echoes.is_echo(event, (self.overlays or self.scenes)[-1]):
            return
        elif keys.pressed(event, Command.FULL_SCREEN):
            self.settings.fullscreen = not self.settings.fullscreen
            self.apply_settings()
            self.save_settings()
        else:
            for receiver in reversed((self.scene, *self.layers, *self.overlays)):
                if receiver.handle(event):
                    break

    def _holds(self, scene: Scene) -> bool:
        """Whether it is still there: one update may close another scene."""
        return scene in (self.scene, self._toasts, *self.layers, *self.overlays)

    def _float(self, stack: list[Scene], scene: Scene) -> None:
        stack.append(scene)
        scene.resize()
        scene.dirty = True

    def _show(self) -> None:
        self.scene.resize()
        self.scene.dirty = True
        self._fade(_SCENE_FADE)

    def _fade(self, seconds: float) -> None:
        self._compositor.dirty = True
        if self._drawn and not self.settings.reduced_motion:
            self._compositor.fade_from(self._surface, seconds)

    @staticmethod
    def _let_go(scene: Scene) -> None:
        """No button-up will reach it now, just as when the window loses the focus."""
        scene.handle(pygame.Event(pygame.WINDOWFOCUSLOST))

    def _adopt_settings(self) -> None:
        system = (locale["language"] for locale in pygame.system.get_pref_locales())
        _.speak(first_known([self.settings.language, *system]))
        self.audio.volume, self.music.volume = self.settings.volume, self.settings.music
        self.screen.set_fullscreen(self.settings.fullscreen)

    @property
    def _surface(self) -> pygame.Surface:
        return self._stand_in or self.screen.surface

    def _stretch(self) -> None:
        """Drawing the art anew is slow, so until a resize settles the old size is stretched."""
        self.screen.renew()
        self._settled_at = self.now + RESIZE_SETTLES
        self._compositor.dirty = True
        if not self._drawn:
            self._adopt_size()
        elif not self._stand_in:
            self._stand_in = pygame.Surface(self.size, 0, self.screen.surface)
            self._compositor.reset()
            self._lay_out()

    def _adopt_size(self) -> None:
        self._stand_in = None
        panels.forget()
        self.size = self.screen.surface.get_size()
        self.scale = theme.scale_of(self.size)
        self._compositor.reset()
        self._drawn = False
        self._lay_out()

    def _lay_out(self) -> None:
        self._toasts.fit(self.size[0], self.scale, self.settings.reduced_motion)
        for scene in (*self.scenes[-1:], *self.layers, *self.overlays):
            scene.resize()
            scene.dirty = True


@lru_cache(maxsize=1)
def _first_name(*names: str) -> str:
    """The first in which anything shows. A table asks at every step."""
    return next(filter(None, (tidy(name, limits.NAME_LENGTH) for name in names)))
