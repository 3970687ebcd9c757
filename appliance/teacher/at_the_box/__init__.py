"""The teacher's menu's lines for classes, own questions and the USB stick. Each loads when first opened."""

from appliance.records.packs import Packs
from appliance.table.menu import Menu
from appliance.table.stage import Extra
from appliance.teacher.at_the_box.socket import LOOK_EVERY, Socket

__all__ = ["LOOK_EVERY", "Socket", "classes", "own_questions", "usb_stick"]


def classes(socket: Socket) -> Extra:
    async def run(menu: Menu) -> None:
        from appliance.teacher.at_the_box.classes_menu import classes_menu

        await classes_menu(menu, socket)

    return Extra("Classes", "Add, export or erase", run)


def own_questions(packs: Packs) -> Extra:
    async def run(menu: Menu) -> None:
        from appliance.teacher.at_the_box.packs_menu import packs_menu

        await packs_menu(menu, packs)

    return Extra("Own questions", "Play or remove packs", run)


def usb_stick(packs: Packs, socket: Socket) -> Extra:
    async def run(menu: Menu) -> None:
        from appliance.teacher.at_the_box.stick_menu import stick_menu

        await stick_menu(menu, packs, socket)

    return Extra("USB stick", "Import, print, back up", run, socket.has_new)
