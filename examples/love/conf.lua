function love.conf(settings)
    settings.window.title = "The Vault"
    settings.window.width, settings.window.height = 960, 480
    settings.modules.audio, settings.modules.joystick = false, false
end
